return joker {
  name = "Blackberry", family = "per_suit", rarity = "uncommon", cost = 7,
  text = "+{mult} Mult for each scored {suit}",
  config = { mult = 7, suit = "clubs" },
  scripts = { card_scored = { { name = "add_mult", amount = "$mult", filter_suit = "$suit" } } },
}
