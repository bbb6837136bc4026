local GLASS = [[
  # # # # # #
  .# # # # #.
  . # # # # .
  .. . # . ..
  . # # # # .
  .# # # # #.
  # # # # # #
]]

local SAND = [[
  .# # # # #.
  . # # # # .
  . . # # . .
  . . # # . .
  . # # # # .
  .# # # # #.
]]

local DUNES = [[
  . # # # # .
  .. # # # ..
  .. . # . ..
  .. # # # ..
  . # # # # .
]]

local DRIFT = [[
  .. # # # ..
  . . # # . .
  . . # # . .
  .. # # # ..
]]

local GRAINS = [[
  . . # # . .
  .. . # . ..
  . . # # . .
]]

return level {
  name = "Hourglass", order = 10, kinds = 16, difficulty = 5,
  layers = {
    GLASS, { SAND, y = 4 }, { DUNES, y = 8 }, { DUNES, y = 8 }, { DRIFT, y = 12 }, { DRIFT, y = 12 }, { DRIFT, y = 12 },
    { GRAINS, y = 16 }, { GRAINS, y = 16 },
  },
  stacks = {
    { x = 0, y = 20, count = 3, dy = 3 },
    { x = 40, y = 26, count = 3, dy = -3 },
  },
}
