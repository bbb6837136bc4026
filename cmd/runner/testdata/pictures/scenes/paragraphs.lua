local g = love.graphics

local WORDS = "the quick brown  fox jumps over a lazy dog \nand extraordinarily far"
local COLORED = { "plain ", { 1, 0.3, 0.3 }, "red and ", "more ", { 0, 0, 0 }, { 0.3, 1, 2, 0.5 }, "faint\nblue words" }

return function()
  local font = require("blocks")()
  g.setFont(font)
  for i, align in ipairs { "left", "center", "right", "justify" } do
    g.printf(WORDS, 64 * i - 62, 2, 57.5, align)
    g.printf(COLORED, 64 * i - 62, 76, 57, align)
  end
  font:setLineHeight(1.37) -- print rounds each step, and printf the sum
  g.print("one\ntwo\r\n\nfour\nfive", 2, 126)
  g.printf("one\ntwo\r\n\nfour\nfive", 40, 126, math.huge)
  g.setColor(1, 1, 0.4, 0.8)
  g.print(COLORED, font, 80, 126)
  g.print(COLORED, love.math.newTransform(80, 156))
  g.printf(COLORED, font, love.math.newTransform(2, 186, 0, 2), 60, "center")
  g.printf(WORDS, 190, 216, 70, "right", 0.4, 1, 1, 35, 25)
end
