return joker {
  name = "Piggy Bank", family = "round_end_income", rarity = "common", cost = 6, copyable = false,
  config = { dollars = 4 },
  scripts = { round_won = { { name = "earn", amount = "$dollars" } } },
}
