return joker {
  name = "Scrapbook", family = "grows", rarity = "uncommon", cost = 7,
  text = "Gains x{gain} Mult when a card is added to your deck (now x{factor})",
  config = { gain = 0.25 },
  state = { factor = 1 },
  scripts = {
    card_added = { { name = "grow", key = "factor", by = "$gain" } },
    hand_scored = { { name = "times_mult", amount = "$factor" } },
  },
}
