return joker {
  name = "Cameo", family = "per_rank", rarity = "common", cost = 4,
  text = "+{chips} Chips for each scored face card",
  config = { chips = 30 },
  scripts = { card_scored = { { name = "add_chips", amount = "$chips", filter_face = true } } },
}
