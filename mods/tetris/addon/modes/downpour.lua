-- Change the gravity, in rows a frame, and save while a piece falls.
return mode {
  text = "Clear 10 lines, with pieces that fall fast.",
  goal = { lines = 10 },
  ranked_by = "time",
  gravity = 1 / 4,
}
