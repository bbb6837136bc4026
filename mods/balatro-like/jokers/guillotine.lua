return joker {
  name = "Guillotine", family = "grows", rarity = "legendary", cost = 20,
  text = "Gains x{gain} Mult when a face card is destroyed (now x{factor})",
  config = { gain = 1 },
  state = { factor = 1 },
  scripts = {
    card_removed = { { name = "grow", key = "factor", by = "$gain", filter_face = true } },
    hand_scored = { { name = "times_mult", amount = "$factor" } },
  },
}
