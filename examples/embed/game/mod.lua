return { id = "stones", version = "1.0.0", api = 1, rules = "rules.lua" }
