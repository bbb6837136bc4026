return joker {
  name = "Staircase", family = "grows", rarity = "common", cost = 5,
  text = "Gains +{gain} Chips if the hand contains any {hand} (now +{chips})",
  config = { gain = 15, hand = "straight" },
  state = { chips = 0 },
  scripts = {
    hand_played = { { name = "grow", key = "chips", by = "$gain", filter_contains = "$hand" } },
    hand_scored = { { name = "add_chips", amount = "$chips" } },
  },
}
