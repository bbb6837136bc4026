return boss {
  name = "Regicide", colour = { 0.72, 0.2, 0.28 }, first_ante = 4,
  text = "All face cards are debuffed",
  scripts = { alterants = { { value = "debuffed", set = true, filter_face = true } } },
}
