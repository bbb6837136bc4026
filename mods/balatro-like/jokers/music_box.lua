return joker {
  name = "Music Box", family = "retrigger", rarity = "uncommon", cost = 6, keepable = false,
  text = "Scored cards trigger {times} more time(s). It winds down in {hands} hand(s)",
  config = { times = 1 },
  state = { hands = 10 },
  scripts = {
    count_passes = { { name = "retrigger", times = "$times" } },
    hand_finished = { { name = "decay", key = "hands", by = 1 } },
  },
}
