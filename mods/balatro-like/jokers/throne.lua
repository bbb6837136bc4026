return joker {
  name = "Throne", family = "per_held", rarity = "rare", cost = 8,
  text = "x{factor} Mult for each {rank} held in hand",
  config = { factor = 1.5, rank = "K" },
  scripts = { card_held = { { name = "times_mult", amount = "$factor", filter_rank = "$rank" } } },
}
