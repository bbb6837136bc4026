return boss {
  name = "Incognito", colour = { 0.55, 0.25, 0.45 }, first_ante = 2,
  text = "Face cards are dealt face down",
  scripts = { card_drawing = { { name = "deal_face_down", filter_face = true } } },
}
