return joker {
  name = "Tiara", family = "per_held", rarity = "common", cost = 5,
  text = "+{mult} Mult for each {rank} held in hand",
  config = { mult = 13, rank = "Q" },
  scripts = { card_held = { { name = "add_mult", amount = "$mult", filter_rank = "$rank" } } },
}
