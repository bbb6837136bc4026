return joker {
  name = "Compass", family = "hand_type", rarity = "rare", cost = 8,
  config = { factor = 4, hand = "four_of_a_kind" },
  scripts = { hand_scored = { { name = "times_mult", amount = "$factor", filter_contains = "$hand" } } },
}
