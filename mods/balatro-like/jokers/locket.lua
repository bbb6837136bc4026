return joker {
  name = "Locket", rarity = "common", cost = 5,
  config = { mult = 3, suit = "hearts" },
  scripts = { card_scored = { { name = "add_mult", amount = "$mult", filter_suit = "$suit" } } },
}
