return joker {
  name = "Revolving Door", family = "grows", rarity = "uncommon", cost = 5,
  text = "Gains +{gain} Mult when you reroll the shop (now +{mult})",
  config = { gain = 2 },
  state = { mult = 0 },
  scripts = {
    rerolled = { { name = "grow", key = "mult", by = "$gain" } },
    hand_scored = { { name = "add_mult", amount = "$mult" } },
  },
}
