return joker {
  name = "Padlock", family = "grows", rarity = "common", cost = 5,
  text = "Gains +{gain} Mult when you skip a pack (now +{mult})",
  config = { gain = 3 },
  state = { mult = 0 },
  scripts = {
    pack_skipped = { { name = "grow", key = "mult", by = "$gain" } },
    hand_scored = { { name = "add_mult", amount = "$mult" } },
  },
}
