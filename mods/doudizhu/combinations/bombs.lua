combination { id = "bomb", name = "Bomb", width = 4, power = 10, doubles = true }
combination {
  id = "rocket", name = "Rocket",
  width = 1, shortest = 2, lowest = "B", highest = "R", power = 20, doubles = true,
}
