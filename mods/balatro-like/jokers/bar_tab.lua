return joker {
  name = "Bar Tab", family = "shop_rules", rarity = "common", cost = 1, copyable = false,
  text = "You may go up to ${credit} into debt",
  config = { credit = 20 },
  scripts = { alterants = { { value = "credit", add = "$credit" } } },
}
