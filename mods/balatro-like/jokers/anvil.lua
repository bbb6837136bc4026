return joker {
  name = "Anvil", family = "round_resources", rarity = "rare", cost = 7,
  text = "+{chips} Chips, but -{cards} hand size",
  config = { chips = 250, cards = 2 },
  scripts = {
    hand_scored = { { name = "add_chips", amount = "$chips" } },
    alterants = { { value = "hand_size", add = "-$cards" } },
  },
}
