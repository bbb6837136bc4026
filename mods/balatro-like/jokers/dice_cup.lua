return joker {
  name = "Dice Cup", family = "shop_rules", rarity = "common", cost = 4, copyable = false,
  text = "{times} free reroll(s) in each shop",
  config = { times = 1 },
  scripts = { alterants = { { value = "free_rerolls", add = "$times" } } },
}
