return joker {
  name = "Golden Coach", family = "per_rank", rarity = "legendary", cost = 20,
  text = "x{factor} Mult for each scored {ranks}",
  config = { factor = 2, ranks = { "K", "Q" } },
  scripts = { card_scored = { { name = "times_mult", amount = "$factor", filter_ranks = "$ranks" } } },
}
