-- The shaft is one blind pile, so it gives up a tile at a time.

local WALL = [[
  . . # # # . .
  . # . . . # .
  # . . . . . #
  # . . . . . #
  # . . . . . #
  . # . . . # .
  . . # # # . .
]]

local COURSE = { y = 4, [[
  .. # # # # .
  .# . . . . #
  .# . . . . #
  .# . . . . #
  .# . . . . #
  .. # # # # .
]] }

local RIM = { y = 8, [[
  . . # # # . .
  . # . . . # .
  . # . . . # .
  . # . . . # .
  . . # # # . .
]] }

local BEAM = { y = 12, [[
  .. # . . # .
  .
  .
  .. # . . # .
]] }

return level {
  name = "Well", order = 12, kinds = 16, difficulty = 5,
  layers = { WALL, COURSE, COURSE, RIM, RIM, RIM, RIM, RIM, BEAM, BEAM, BEAM },
  stacks = { { x = 24, y = 20, count = 21, dy = 0.4 } },
}
