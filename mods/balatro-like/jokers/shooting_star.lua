return joker {
  name = "Shooting Star", family = "creates", rarity = "common", cost = 4,
  text = "If the hand contains any {hand}, creates a Planet if there is room",
  config = { hand = "straight" },
  scripts = { hand_played = { { name = "create", kind = "planet", filter_contains = "$hand" } } },
}
