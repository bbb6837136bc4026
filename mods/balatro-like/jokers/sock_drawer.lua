return joker {
  name = "Sock Drawer", family = "hand_type", rarity = "common", cost = 4,
  config = { mult = 10, hand = "two_pair" },
  scripts = { hand_scored = { { name = "add_mult", amount = "$mult", filter_contains = "$hand" } } },
}
