return joker {
  name = "Duckling", family = "grows", rarity = "rare", cost = 8,
  text = "Gains +{gain} Chips for each scored {rank} (now +{chips})",
  config = { gain = 8, rank = "2" },
  state = { chips = 0 },
  scripts = {
    card_scored = { { name = "grow", key = "chips", by = "$gain", filter_rank = "$rank" } },
    hand_scored = { { name = "add_chips", amount = "$chips" } },
  },
}
