return boss {
  name = "Rust", colour = { 0.72, 0.4, 0.2 },
  text = "All {suit}s are debuffed",
  config = { suit = "spades" },
  scripts = { alterants = { { value = "debuffed", set = true, filter_suit = "$suit" } } },
}
