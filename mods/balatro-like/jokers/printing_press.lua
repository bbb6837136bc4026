return joker {
  name = "Printing Press", family = "shop_rules", rarity = "uncommon", cost = 5, copyable = false,
  text = "Jokers and consumables that you already have may turn up again",
  scripts = { alterants = { { value = "duplicates", set = true } } },
}
