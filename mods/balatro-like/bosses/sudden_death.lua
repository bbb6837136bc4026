return boss {
  name = "Sudden Death", colour = { 0.4, 0.5, 0.3 }, first_ante = 2, size = 1,
  text = "You have only {hands} hand(s)",
  config = { hands = 1 },
  scripts = { alterants = { { value = "hands", at_most = "$hands" } } },
}
