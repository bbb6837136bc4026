return card { scripts = { alterants = { board = {
  { value = "get_property", filter_property_name = "power", add = function() return true end },
} } } }
