return joker {
  name = "Menu Board", family = "in_round_income", rarity = "common", cost = 4,
  text = "Earn ${dollars} if the hand's type is {hand}. The type changes every round",
  config = { dollars = 4 },
  state = { hand = "two_pair" },
  scripts = {
    hand_played = { { name = "earn", amount = "$dollars", filter_hand = "$hand" } },
    round_won = { { name = "pick_anew" } },
  },
}
