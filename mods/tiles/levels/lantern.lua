-- The ribs lie exactly on each other, so most faces stay hidden until late. The tassels are blind stacks.

local PAPER = [[
  . . # # # . .
  . # # # # # .
  # # . # . # #
  . # # # # # .
  . . # # # . .
]]

local RIBS = { y = 4, [[
  .. . # # . .
  .. # . . # .
  .. # . . # .
  .. . # # . .
]] }

local FLAME = { y = 12, [[
  .. . # # . .
  .. . # # . .
]] }

return level {
  name = "Lantern", order = 9, kinds = 16, difficulty = 5,
  layers = { PAPER, PAPER, RIBS, RIBS, RIBS, FLAME, FLAME, FLAME },
  stacks = {
    { x = 12, y = 42, count = 7, dy = 1 },
    { x = 24, y = 42, count = 10, dy = 1 },
    { x = 36, y = 42, count = 7, dy = 1 },
  },
}
