return joker {
  name = "Candle", family = "decays", rarity = "common", cost = 5, keepable = false,
  text = "+{chips} Chips. Burns down by {burn} Chips after each hand",
  config = { burn = 5 },
  state = { chips = 100 },
  scripts = {
    hand_scored = { { name = "add_chips", amount = "$chips" } },
    hand_finished = { { name = "decay", key = "chips", by = "$burn" } },
  },
}
