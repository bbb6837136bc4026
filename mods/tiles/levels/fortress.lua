-- A keep whose floors lie exactly on each other, and four blind towers that its walls hold down.

local YARD = [[
  . . # # # . .
  . # # . # # .
  # # . . . # #
  # . . . . . #
  # # . . . # #
  . # # . # # .
  . . # # # . .
]]

local WALLS = { y = 4, [[
  .# . # # . #
  .
  .# . . . . #
  .# . . . . #
  .
  .# . # # . #
]] }

local COURT = { y = 12, [[
  .. # # # # .
  .. # . . # .
  .. # . . # .
  .. # # # # .
]] }

local HALL = { y = 16, [[
  . . # . # . .
  . . . ? . . .
  . . # . # . .
]] }

local KEEP = { y = 20, [[
  .. . # # . .
  .. . # # . .
]] }

return level {
  name = "Fortress", order = 11, kinds = 16, difficulty = 5,
  layers = {
    YARD, COURT, COURT, COURT, HALL, HALL, HALL, HALL, WALLS, HALL, HALL,
    KEEP, KEEP, KEEP, KEEP, KEEP, { "# #", x = 20, y = 24 },
  },
  stacks = {
    { x = 0, y = -3.5, count = 8, dy = 0.5 },
    { x = 48, y = -3.5, count = 8, dy = 0.5 },
    { x = 0, y = 51.5, count = 8, dy = -0.5 },
    { x = 48, y = 51.5, count = 8, dy = -0.5 },
  },
}
