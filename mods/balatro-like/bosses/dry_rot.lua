return boss {
  name = "Dry Rot", colour = { 0.48, 0.42, 0.85 }, first_ante = 2,
  text = "Each hand type that you play permanently loses {levels} level(s)",
  config = { levels = 1 },
  scripts = {
    hand_played = { { name = "level_up", levels = "-$levels", hand = function(_, event) return event.hand.key end } },
  },
}
