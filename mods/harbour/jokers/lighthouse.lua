-- With no text of its own, a joker is worded from its tasks.
return joker {
  rarity = "uncommon", cost = 7, art = "assets/lighthouse.png",
  config = { factor = 2.5, hand = "captains_table" },
  scripts = { hand_scored = { { name = "times_mult", amount = "$factor", filter_contains = "$hand" } } },
}
