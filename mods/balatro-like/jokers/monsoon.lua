return joker {
  name = "Monsoon", family = "hand_type", rarity = "rare", cost = 8,
  config = { factor = 2, hand = "flush" },
  scripts = { hand_scored = { { name = "times_mult", amount = "$factor", filter_contains = "$hand" } } },
}
