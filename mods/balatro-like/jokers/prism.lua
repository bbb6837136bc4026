return joker {
  name = "Prism", family = "flat", rarity = "uncommon", cost = 6,
  config = { factor = 1.5 },
  scripts = { hand_scored = { { name = "times_mult", amount = "$factor" } } },
}
