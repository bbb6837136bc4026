return joker {
  name = "Curtain Call", family = "retrigger", rarity = "uncommon", cost = 6,
  text = "Scored face cards trigger {times} more time(s)",
  config = { times = 1 },
  scripts = { count_passes = { { name = "retrigger", times = "$times", filter_face = true } } },
}
