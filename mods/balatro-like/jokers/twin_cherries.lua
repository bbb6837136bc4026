return joker {
  name = "Twin Cherries", family = "hand_type", rarity = "common", cost = 3,
  config = { mult = 8, hand = "pair" },
  scripts = { hand_scored = { { name = "add_mult", amount = "$mult", filter_contains = "$hand" } } },
}
