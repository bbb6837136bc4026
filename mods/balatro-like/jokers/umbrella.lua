return joker {
  name = "Umbrella", rarity = "common", cost = 3, copyable = false,
  scripts = { alterants = { { value = "all_score", set = true } } },
}
