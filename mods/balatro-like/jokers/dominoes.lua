return joker {
  name = "Dominoes", family = "hand_type", rarity = "common", cost = 4,
  config = { mult = 12, hand = "straight" },
  scripts = { hand_scored = { { name = "add_mult", amount = "$mult", filter_contains = "$hand" } } },
}
