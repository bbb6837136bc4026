card { id = "blank" }
card { id = "imp", cost = 0, type = "Beast" }
card { id = "wolf", cost = 3, type = "Beast" }
card { id = "urn", cost = 2, type = "Relic" }
emblem { id = "crown" }
