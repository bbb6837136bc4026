return joker {
  name = "Planchette", family = "creates", rarity = "uncommon", cost = 6,
  text = "If the hand contains any {hand}, creates a Spirit if there is room",
  config = { hand = "straight_flush" },
  scripts = { hand_played = { { name = "create", kind = "spectral", filter_contains = "$hand" } } },
}
