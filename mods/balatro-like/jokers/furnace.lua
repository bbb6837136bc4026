return joker {
  name = "Furnace", family = "grows_and_resets", rarity = "rare", cost = 9,
  text = "Gains x{gain} Mult when you sell a card, and resets when you beat a boss (now x{factor})",
  config = { gain = 0.25 }, state = { factor = 1 },
  scripts = {
    sold = { { name = "grow", key = "factor", by = "$gain", trigger = "another" } },
    hand_scored = { { name = "times_mult", amount = "$factor" } },
    round_won = { { name = "reset", key = "factor", to = 1, filter_boss = true } },
  },
}
