-- With no goal of its own, a mode has the ruleset's.
return mode {
  order = 1,
  text = "Last through every level, for the highest score.",
}
