return joker {
  name = "Unicycle", family = "per_rank", rarity = "common", cost = 4,
  text = "+{chips} Chips for each scored {ranks}",
  config = { chips = 30, ranks = { "A", "3", "5", "7", "9" } },
  scripts = { card_scored = { { name = "add_chips", amount = "$chips", filter_ranks = "$ranks" } } },
}
