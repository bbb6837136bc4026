return boss {
  name = "Smog", colour = { 0.55, 0.52, 0.6 },
  text = "All {suit}s are debuffed",
  config = { suit = "diamonds" },
  scripts = { alterants = { { value = "debuffed", set = true, filter_suit = "$suit" } } },
}
