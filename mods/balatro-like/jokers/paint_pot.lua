return joker {
  name = "Paint Pot", family = "hand_type", rarity = "common", cost = 4,
  config = { mult = 10, hand = "flush" },
  scripts = { hand_scored = { { name = "add_mult", amount = "$mult", filter_contains = "$hand" } } },
}
