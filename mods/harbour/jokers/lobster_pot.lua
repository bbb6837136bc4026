-- What play changes goes in state, which is saved with the run.
return joker {
  rarity = "common", cost = 5, art = "assets/lobster_pot.png",
  text = "Gains +{gain} Chips for each discarded face card (now +{chips})",
  config = { gain = 4 },
  state = { chips = 0 },
  scripts = {
    card_discarded = { { name = "grow", key = "chips", by = "$gain", filter_face = true } },
    hand_scored = { { name = "add_chips", amount = "$chips" } },
  },
}
