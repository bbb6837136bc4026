return joker {
  name = "Clover", family = "rule_changer", rarity = "uncommon", cost = 7, copyable = false,
  text = "Straights and Flushes need only {size} cards",
  config = { size = 4 },
  scripts = {
    alterants = { { value = "flush_size", at_most = "$size" }, { value = "straight_size", at_most = "$size" } },
  },
}
