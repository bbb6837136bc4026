return joker {
  name = "Watercolours", family = "rule_changer", rarity = "uncommon", cost = 7, copyable = false,
  text = "Hearts and Diamonds count as one suit, and so do Spades and Clubs",
  scripts = { alterants = { { value = "suits_merge", set = true } } },
}
