return joker {
  name = "Tripod", family = "hand_type", rarity = "common", cost = 4,
  config = { mult = 12, hand = "three_of_a_kind" },
  scripts = { hand_scored = { { name = "add_mult", amount = "$mult", filter_contains = "$hand" } } },
}
