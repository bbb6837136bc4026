return level {
  name = "Pyramid", order = 3, kinds = 7, difficulty = 2,
  layers = {
    [[
      # # # # #
      # # # # #
      # # # # #
      # # # # #
      # # # # #
    ]],
    { x = 4, y = 4, [[
      # # # #
      # # # #
      # # # #
      # # # #
    ]] },
    { x = 8, y = 8, [[
      # # #
      # # #
      # # #
    ]] },
    { x = 12, y = 12, [[
      # #
      # #
    ]] },
  },
}
