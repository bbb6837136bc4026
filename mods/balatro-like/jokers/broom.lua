return joker {
  name = "Broom", family = "round_resources", rarity = "uncommon", cost = 7, copyable = false,
  text = "+{discards} discard(s) each round, but -{cards} hand size",
  config = { discards = 3, cards = 1 },
  scripts = { alterants = { { value = "discards", add = "$discards" }, { value = "hand_size", add = "-$cards" } } },
}
