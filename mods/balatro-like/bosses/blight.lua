return boss {
  name = "Blight", colour = { 0.5, 0.58, 0.22 },
  text = "All {suit}s are debuffed",
  config = { suit = "clubs" },
  scripts = { alterants = { { value = "debuffed", set = true, filter_suit = "$suit" } } },
}
