return joker {
  name = "Leaky Bucket", family = "decays", rarity = "uncommon", cost = 6, copyable = false, keepable = false,
  text = "+{cards} hand size. Drains by {loss} after each round",
  config = { loss = 1 },
  state = { cards = 5 },
  scripts = {
    alterants = { { value = "hand_size", add = "$cards" } },
    round_won = { { name = "decay", key = "cards", by = "$loss" } },
  },
}
