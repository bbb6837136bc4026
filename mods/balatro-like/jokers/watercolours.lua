return joker {
  name = "Watercolours", family = "rule_changer", rarity = "uncommon", cost = 7, copyable = false,
  text = "Hearts and diamonds count as one suit, and so do spades and clubs",
  scripts = { alterants = { { value = "suits_merge", set = true } } },
}
