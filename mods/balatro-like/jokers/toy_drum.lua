return joker {
  name = "Toy Drum", family = "retrigger", rarity = "uncommon", cost = 6,
  text = "Each scored {ranks} triggers {times} more time(s)",
  config = { times = 1, ranks = { "2", "3", "4", "5" } },
  scripts = { count_passes = { { name = "retrigger", times = "$times", filter_ranks = "$ranks" } } },
}
