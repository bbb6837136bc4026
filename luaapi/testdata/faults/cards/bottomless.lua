local function fits(depth) return not fits(depth + 1) end

return card { text = "", scripts = { counter_modified = { when = function() return fits(1) end, board = {
  { name = "mod_counter", counter_name = "lore" },
} } } }
