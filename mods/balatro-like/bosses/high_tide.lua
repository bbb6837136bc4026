return boss {
  name = "High Tide", colour = { 0.2, 0.55, 0.7 }, first_ante = 2, size = 4,
  text = "The target is {size} times the Small Blind's",
}
