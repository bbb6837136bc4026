return joker {
  name = "Sieve", family = "per_rank", rarity = "uncommon", cost = 8,
  text = "+{mult} Mult for each scored {ranks}",
  config = { mult = 8, ranks = { "2", "3", "5", "7" } },
  scripts = { card_scored = { { name = "add_mult", amount = "$mult", filter_ranks = "$ranks" } } },
}
