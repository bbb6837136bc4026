-- 212 tiles in 23 layers, and two side stacks of 11.

local FOOT = [[
  # # # . # # #
  # # . . . # #
  # . # # # . #
  # . # # # . #
  # # . . . # #
  # # # . # # #
]]

local SLOPES = [[
  .# # . . # #
  .# . . . . #
  .. . # # . .
  .# . . . . #
  .# # . . # #
]]

local TERRACES = [[
  . . . . . . .
  . # # . # # .
  . # . # . # .
  . # . # . # .
  . # # . # # .
]]

local RIDGES = [[
  .. . . . . .
  .. # . . # .
  .# . # # . #
  .. # . . # .
]]

local CRAGS = [[
  . . . # . . .
  . . # . # . .
  . # . . . # .
  . # . . . # .
  . . # . # . .
  . . . # . . .
]]

local PASSES = [[
  .. . # # . .
  .. . . . . .
  .# . . . . #
  .. . . . . .
  .. . # # . .
]]

local SHOULDERS = [[
  . . . . . . .
  . . . # . . .
  . . # . # . .
  . . # . # . .
  . . . # . . .
]]

local CROWN = [[
  .. . . . . .
  .. . # # . .
  .. # . . # .
  .. . # # . .
]]

local CAIRN = [[
  . . . . . . .
  . . . . . . .
  . . # # # . .
  . . # # # . .
]]

local SUMMIT = [[
  .. . . . . .
  .. . . . . .
  .. . # # . .
]]

return level {
  name = "Mountain", order = 2, kinds = 15, difficulty = 5,
  layers = {
    FOOT, { SLOPES, y = 4 },
    TERRACES, { SLOPES, y = 4 },
    TERRACES, { RIDGES, y = 4 },
    CRAGS, { RIDGES, y = 4 },
    CRAGS, { RIDGES, y = 4 },
    CRAGS, { PASSES, y = 4 },
    CRAGS, { PASSES, y = 4 },
    SHOULDERS, { PASSES, y = 4 },
    SHOULDERS, { CROWN, y = 4 },
    SHOULDERS, { CROWN, y = 4 },
    SHOULDERS, { SUMMIT, y = 4 },
    CAIRN,
  },
  stacks = {
    { x = 0, y = 50, count = 11, dy = 0.8 },
    { x = 48, y = 50, count = 11, dy = 0.8 },
  },
}
