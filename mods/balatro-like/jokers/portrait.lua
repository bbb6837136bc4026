return joker {
  name = "Portrait", family = "per_rank", rarity = "common", cost = 4,
  text = "+{mult} Mult for each scored face card",
  config = { mult = 5 },
  scripts = { card_scored = { { name = "add_mult", amount = "$mult", filter_face = true } } },
}
