return joker {
  name = "Stepping Stones", family = "rule_changer", rarity = "uncommon", cost = 7, copyable = false,
  text = "Straights may skip {gap} rank(s) at each step",
  config = { gap = 1 },
  scripts = { alterants = { { value = "straight_gap", at_least = "$gap" } } },
}
