return joker {
  name = "Locket", family = "per_suit", rarity = "common", cost = 5,
  text = "+{mult} Mult for each scored {suit}",
  config = { mult = 3, suit = "hearts" },
  scripts = { card_scored = { { name = "add_mult", amount = "$mult", filter_suit = "$suit" } } },
}
