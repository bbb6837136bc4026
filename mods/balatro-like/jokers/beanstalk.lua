return joker {
  name = "Beanstalk", family = "round_end_income", rarity = "uncommon", cost = 6, copyable = false,
  text = "Earn ${dollars} at the end of the round. This grows by ${gain} when you beat a boss",
  config = { gain = 2 }, state = { dollars = 1 },
  scripts = {
    round_won = {
      { name = "grow", key = "dollars", by = "$gain", filter_boss = true }, { name = "earn", amount = "$dollars" },
    },
  },
}
