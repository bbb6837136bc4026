return joker {
  name = "Astrolabe", family = "grows", rarity = "uncommon", cost = 6,
  text = "Gains x{gain} Mult when you use a Planet (now x{factor})",
  config = { gain = 0.1 },
  state = { factor = 1 },
  scripts = {
    used = { { name = "grow", key = "factor", by = "$gain", filter_kind = "planet" } },
    hand_scored = { { name = "times_mult", amount = "$factor" } },
  },
}
