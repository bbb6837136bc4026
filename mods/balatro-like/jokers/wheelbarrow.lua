return joker {
  name = "Wheelbarrow", family = "grows", rarity = "uncommon", cost = 6,
  text = "Gains +{gain} Chips for each discarded {suit} (now +{chips}). The suit changes every round",
  config = { gain = 3 }, state = { chips = 0, suit = "clubs" },
  scripts = {
    card_discarded = { { name = "grow", key = "chips", by = "$gain", filter_suit = "$suit" } },
    hand_scored = { { name = "add_chips", amount = "$chips" } },
    round_won = { { name = "pick_anew" } },
  },
}
