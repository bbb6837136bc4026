return joker {
  name = "Satchel", family = "round_resources", rarity = "common", cost = 4, copyable = false,
  config = { cards = 1 },
  scripts = { alterants = { { value = "hand_size", add = "$cards" } } },
}
