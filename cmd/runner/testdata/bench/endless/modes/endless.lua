return mode { text = "A game that does not end.", goal = { lines = 999999 }, gravity = 1 / 20 }
