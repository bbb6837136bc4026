return joker {
  name = "Wanted Poster", family = "per_rank", rarity = "uncommon", cost = 6,
  text = "x{factor} Mult for each scored {rank} of {suit}s. The card changes every round",
  config = { factor = 2 },
  state = { rank = "J", suit = "spades" },
  scripts = {
    card_scored = { { name = "times_mult", amount = "$factor", filter_rank = "$rank", filter_suit = "$suit" } },
    round_won = { { name = "pick_anew" } },
  },
}
