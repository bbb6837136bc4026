return joker {
  name = "Bookends", family = "hand_type", rarity = "common", cost = 3,
  config = { chips = 50, hand = "pair" },
  scripts = { hand_scored = { { name = "add_chips", amount = "$chips", filter_contains = "$hand" } } },
}
