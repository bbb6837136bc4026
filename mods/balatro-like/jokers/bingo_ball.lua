return joker {
  name = "Bingo Ball", family = "in_round_income", rarity = "common", cost = 4,
  text = "Earn ${dollars} for each discarded {rank}. The rank changes every round",
  config = { dollars = 5 },
  state = { rank = "7" },
  scripts = {
    card_discarded = { { name = "earn", amount = "$dollars", filter_rank = "$rank" } },
    round_won = { { name = "pick_anew" } },
  },
}
