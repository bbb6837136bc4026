return joker {
  name = "Snowman", family = "decays", rarity = "common", cost = 5, keepable = false,
  text = "+{mult} Mult. Melts by {loss} Mult after each round",
  config = { loss = 4 },
  state = { mult = 20 },
  scripts = {
    hand_scored = { { name = "add_mult", amount = "$mult" } },
    round_won = { { name = "decay", key = "mult", by = "$loss" } },
  },
}
