return boss {
  name = "Black Frost", colour = { 0.45, 0.68, 0.85 },
  text = "All {suit}s are debuffed",
  config = { suit = "hearts" },
  scripts = { alterants = { { value = "debuffed", set = true, filter_suit = "$suit" } } },
}
