return joker {
  name = "Miner's Lamp", family = "in_round_income", rarity = "uncommon", cost = 7,
  text = "Earn ${dollars} for each scored {suit}",
  config = { dollars = 1, suit = "diamonds" },
  scripts = { card_scored = { { name = "earn", amount = "$dollars", filter_suit = "$suit" } } },
}
