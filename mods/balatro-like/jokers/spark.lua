return joker {
  name = "Spark", family = "flat", rarity = "common", cost = 2,
  config = { mult = 4 },
  scripts = { hand_scored = { { name = "add_mult", amount = "$mult" } } },
}
