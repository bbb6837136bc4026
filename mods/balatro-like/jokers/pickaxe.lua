return joker {
  name = "Pickaxe", family = "per_suit", rarity = "uncommon", cost = 7,
  text = "+{chips} Chips for each scored {suit}",
  config = { chips = 50, suit = "spades" },
  scripts = { card_scored = { { name = "add_chips", amount = "$chips", filter_suit = "$suit" } } },
}
