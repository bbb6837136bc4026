return mode {
  order = 2,
  text = "Clear 40 lines as fast as you can.",
  goal = { lines = 40 },
  ranked_by = "time",
}
