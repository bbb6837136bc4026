return { id = "stall", version = "1.0.0", api = 1, rules = "stall.lua" }
