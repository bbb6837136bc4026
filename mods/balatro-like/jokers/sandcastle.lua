return joker {
  name = "Sandcastle", family = "decays", rarity = "uncommon", cost = 6, keepable = false,
  text = "x{factor} Mult. Loses x{loss} Mult for each discarded card",
  config = { loss = 0.01 },
  state = { factor = 2 },
  scripts = {
    hand_scored = { { name = "times_mult", amount = "$factor" } },
    card_discarded = { { name = "decay", key = "factor", by = "$loss", ends_at = 1 } },
  },
}
