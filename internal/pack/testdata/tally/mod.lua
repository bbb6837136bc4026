return { id = "tally", version = "1.0.0", api = 1, rules = "game.lua" }
