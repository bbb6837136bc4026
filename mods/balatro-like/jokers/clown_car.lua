return joker {
  name = "Clown Car", family = "creates", rarity = "common", cost = 6,
  text = "When a round starts, creates {count} common Joker(s) if there is room",
  config = { count = 2 },
  scripts = { round_started = { { name = "create", kind = "joker", rarity = "common", count = "$count" } } },
}
