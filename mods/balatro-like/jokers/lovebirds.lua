return joker {
  name = "Lovebirds", family = "hand_type", rarity = "rare", cost = 8,
  config = { factor = 2, hand = "pair" },
  scripts = { hand_scored = { { name = "times_mult", amount = "$factor", filter_contains = "$hand" } } },
}
