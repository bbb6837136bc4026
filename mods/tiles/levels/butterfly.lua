local WINGS = [[
  # # . . . # #
  # # # . # # #
  . # # . # # .
  . . # . # . .
  . # # . # # .
  # # . . . # #
]]

local VEINS = [[
  .# . . . . #
  .# # . . # #
  .. # . . # .
  .. # . . # .
  .# . . . . #
]]

local SPOTS = [[
  . # . . . # .
  . . # . # . .
  . . . . . . .
  . # . . . # .
]]

local BODY = [[
  . . . ? . . .
  . . . ? . . .
  . . . ? . . .
  . . . ? . . .
]]

return level {
  name = "Butterfly", order = 8, kinds = 16, difficulty = 5,
  layers = {
    WINGS, { VEINS, y = 4 }, WINGS, { VEINS, y = 4 }, { SPOTS, y = 8 },
    { BODY, y = 7 }, { BODY, y = 8 }, { BODY, y = 9 },
  },
}
