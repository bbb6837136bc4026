return joker {
  name = "Biplane", family = "per_rank", rarity = "common", cost = 4,
  text = "+{chips} Chips and +{mult} Mult for each scored {rank}",
  config = { chips = 20, mult = 4, rank = "A" },
  scripts = {
    card_scored = {
      filter_rank = "$rank", { name = "add_chips", amount = "$chips" }, { name = "add_mult", amount = "$mult" },
    },
  },
}
