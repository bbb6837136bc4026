return { id = "tally", version = "1.2.0", api = 1, rules = "game.lua" }
