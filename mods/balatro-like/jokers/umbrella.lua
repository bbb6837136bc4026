return joker {
  name = "Umbrella", family = "rule_changer", rarity = "common", cost = 3, copyable = false,
  scripts = { alterants = { { value = "all_score", set = true } } },
}
