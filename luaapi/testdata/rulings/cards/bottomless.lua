local function depth() return 1 + depth() end

filter { id = "deep", run = function() return depth() > 0 end }

card { id = "well", scripts = { manual = { { name = "gain", what = "gold" }, { name = "gain", what = "lore", filter_deep = true } } } }
