return joker {
  name = "Ark", family = "grows", rarity = "uncommon", cost = 6,
  text = "Gains +{gain} Mult if the hand contains any {hand} (now +{mult})",
  config = { gain = 2, hand = "two_pair" },
  state = { mult = 0 },
  scripts = {
    hand_played = { { name = "grow", key = "mult", by = "$gain", filter_contains = "$hand" } },
    hand_scored = { { name = "add_mult", amount = "$mult" } },
  },
}
