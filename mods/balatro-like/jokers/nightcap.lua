return joker {
  name = "Nightcap", family = "retrigger", rarity = "uncommon", cost = 5,
  text = "On the last hand of a round, scored cards trigger {times} more time(s)",
  config = { times = 1 },
  scripts = { count_passes = { { name = "retrigger", times = "$times", filter_last_hand = true } } },
}
