return joker {
  name = "Seesaw", family = "per_rank", rarity = "common", cost = 4,
  text = "+{mult} Mult for each scored {ranks}",
  config = { mult = 4, ranks = { "2", "4", "6", "8", "10" } },
  scripts = { card_scored = { { name = "add_mult", amount = "$mult", filter_ranks = "$ranks" } } },
}
