return joker {
  name = "Roller Skate", family = "hand_type", rarity = "common", cost = 4,
  config = { chips = 80, hand = "two_pair" },
  scripts = { hand_scored = { { name = "add_chips", amount = "$chips", filter_contains = "$hand" } } },
}
