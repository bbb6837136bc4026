return joker {
  name = "Echo", family = "retrigger", rarity = "uncommon", cost = 5,
  text = "Cards held in hand trigger {times} more time(s)",
  config = { times = 1 },
  scripts = { count_held_passes = { { name = "retrigger", times = "$times" } } },
}
