return joker {
  name = "Ladder", family = "hand_type", rarity = "common", cost = 4,
  config = { chips = 100, hand = "straight" },
  scripts = { hand_scored = { { name = "add_chips", amount = "$chips", filter_contains = "$hand" } } },
}
