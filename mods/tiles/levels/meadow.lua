local GRID = [[
  # . # . #

  # . # . #

  # . # . #
]]

return level {
  name = "Meadow", order = 1, kinds = 3, difficulty = 1,
  layers = { GRID, { GRID, y = 0.8 } },
}
