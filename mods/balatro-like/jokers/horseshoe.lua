return joker {
  name = "Horseshoe", family = "probability", rarity = "uncommon", cost = 4, copyable = false,
  text = "Every listed chance, good or bad, is {factor} times as likely",
  config = { factor = 2 },
  scripts = { alterants = { { value = "odds", multiply = "$factor" } } },
}
