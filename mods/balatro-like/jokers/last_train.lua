return joker {
  name = "Last Train", family = "condition", rarity = "uncommon", cost = 6,
  text = "x{factor} Mult on the last hand of a round",
  config = { factor = 3 },
  scripts = { hand_scored = { { name = "times_mult", amount = "$factor", filter_last_hand = true } } },
}
