return joker {
  name = "Longbow", family = "hand_type", rarity = "rare", cost = 8,
  config = { factor = 3, hand = "straight" },
  scripts = { hand_scored = { { name = "times_mult", amount = "$factor", filter_contains = "$hand" } } },
}
