return joker {
  name = "Horseshoe", family = "probability", rarity = "uncommon", cost = 4, copyable = false,
  text = "Every listed chance is x{factor} as likely",
  config = { factor = 2 },
  scripts = { alterants = { { value = "odds", multiply = "$factor" } } },
}
