-- Each # is a tile, and their number must divide by 3. Save while you play, and the board is laid again.
return level {
  kinds = 5, difficulty = 2,
  layers = {
    [[
      . . # . .
      . # # # .
      # # # # #
      # # # # #
      . # # # .
      . . # . .
    ]],
    { y = 12, [[
      . # # # .
      . # # # .
    ]] },
  },
}
