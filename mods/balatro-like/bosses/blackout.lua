return boss {
  name = "Blackout", colour = { 0.28, 0.3, 0.5 }, first_ante = 2,
  text = "Cards drawn after you play a hand are face down",
  scripts = { card_drawing = { { name = "deal_face_down", filter_after = "play" } } },
}
