return joker {
  name = "Bowling Pin", family = "per_rank", rarity = "common", cost = 4,
  text = "+{chips} Chips and +{mult} Mult for each scored {rank}",
  config = { chips = 10, mult = 6, rank = "10" },
  scripts = {
    card_scored = {
      filter_rank = "$rank", { name = "add_chips", amount = "$chips" }, { name = "add_mult", amount = "$mult" },
    },
  },
}
