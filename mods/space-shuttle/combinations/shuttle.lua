return combination {
  name = "Space shuttle",
  width = 4, shortest = 2, longest = 5,
  power = 15, -- between a bomb and the rocket
  doubles = true,
}
