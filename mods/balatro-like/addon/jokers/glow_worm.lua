-- Change a number and save while the game runs. Each file in this folder is found by itself.
return joker {
  rarity = "common", cost = 4,
  config = { mult = 6 },
  scripts = { hand_scored = { { name = "add_mult", amount = "$mult" } } },
}
