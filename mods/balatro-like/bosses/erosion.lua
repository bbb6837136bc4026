return boss {
  name = "Erosion", colour = { 0.48, 0.42, 0.85 }, first_ante = 2,
  text = "Each hand type that you play loses {levels} level(s) for good",
  config = { levels = 1 },
  scripts = {
    hand_played = { { name = "level_up", levels = "-$levels", hand = function(_, event) return event.hand.key end } },
  },
}
