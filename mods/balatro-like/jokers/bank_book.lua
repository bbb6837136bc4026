return joker {
  name = "Bank Book", family = "round_end_income", rarity = "uncommon", cost = 5, copyable = false,
  text = "You earn {rate} times as much interest",
  config = { rate = 2 },
  scripts = { alterants = { { value = "interest_rate", multiply = "$rate" } } },
}
