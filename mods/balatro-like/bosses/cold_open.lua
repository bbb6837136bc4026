return boss {
  name = "Cold Open", colour = { 0.3, 0.45, 0.7 }, first_ante = 2,
  text = "Your opening hand is dealt face down",
  scripts = { card_drawing = { { name = "deal_face_down", filter_after = "start" } } },
}
