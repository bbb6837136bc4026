return joker {
  name = "Candelabra", family = "hand_type", rarity = "rare", cost = 8,
  config = { factor = 3, hand = "three_of_a_kind" },
  scripts = { hand_scored = { { name = "times_mult", amount = "$factor", filter_contains = "$hand" } } },
}
