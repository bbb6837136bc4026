return joker {
  name = "Fortune Cookie", family = "creates", rarity = "uncommon", cost = 6,
  text = "When a round starts, creates a Tarot if there is room",
  scripts = { round_started = { { name = "create", kind = "tarot" } } },
}
