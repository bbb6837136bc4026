return joker {
  name = "Trident", family = "hand_type", rarity = "common", cost = 4,
  config = { chips = 100, hand = "three_of_a_kind" },
  scripts = { hand_scored = { { name = "add_chips", amount = "$chips", filter_contains = "$hand" } } },
}
