-- Where everything lies, on a table of 1280 by 720.
return {
  theirs = {
    hand = { x = 330, y = -26, w = 680, h = 112 },
    deck = { x = 16, y = 12, w = 62, h = 78 },
    discard = { x = 84, y = 12, w = 62, h = 78 },
    hero = { x = 18, y = 128, w = 124, h = 174, label = "" },
    relics = { x = 160, y = 130, w = 126, h = 80 },
    board = { x = 160, y = 220, w = 126, h = 80, label = "Traps" },
    field = { x = 298, y = 128, w = 760, h = 174 },
  },
  mine = {
    field = { x = 298, y = 326, w = 760, h = 174 },
    hero = { x = 18, y = 326, w = 124, h = 174, label = "" },
    board = { x = 160, y = 328, w = 126, h = 80, label = "Traps" },
    relics = { x = 160, y = 418, w = 126, h = 80 },
    deck = { x = 16, y = 608, w = 62, h = 78 },
    discard = { x = 84, y = 608, w = 62, h = 78 },
    hand = { x = 310, y = 516, w = 736, h = 178 },
  },
  shared = { weather = { x = 1073, y = 328, w = 188, h = 170 } },
}
