return boss {
  name = "Tight Squeeze", colour = { 0.58, 0.42, 0.78 },
  config = { change = -1 },
  scripts = { alterants = { { value = "hand_size", add = "$change" } } },
}
