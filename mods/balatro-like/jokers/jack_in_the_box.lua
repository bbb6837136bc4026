return joker {
  name = "Jack-in-the-Box", family = "grows_and_resets", rarity = "uncommon", cost = 7,
  text = "Gains x{gain} Mult for each discarded {rank}, and resets every round (now x{factor})",
  config = { gain = 0.5, rank = "J" }, state = { factor = 1 },
  scripts = {
    card_discarded = { { name = "grow", key = "factor", by = "$gain", filter_rank = "$rank" } },
    hand_scored = { { name = "times_mult", amount = "$factor" } },
    round_won = { { name = "reset", key = "factor", to = 1 } },
  },
}
