return joker {
  name = "Weathervane", family = "per_suit", rarity = "rare", cost = 8,
  text = "x{factor} Mult for each scored {suit}. The suit changes every round",
  config = { factor = 1.5 },
  state = { suit = "hearts" },
  scripts = {
    card_scored = { { name = "times_mult", amount = "$factor", filter_suit = "$suit" } },
    round_won = { { name = "pick_anew" } },
  },
}
