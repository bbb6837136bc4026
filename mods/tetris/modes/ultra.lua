return mode {
  order = 3,
  text = "Score all that you can in two minutes.",
  goal = { seconds = 120 },
}
