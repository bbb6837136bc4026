-- tolerance: 96 1 LÖVE's default font is Vera and ours is its descendant, hinted and filled by other code
local g = love.graphics

return function()
  local y = 0
  for _, size in ipairs { 9, 12, 14, 16, 20, 32 } do
    g.setNewFont(size)
    g.print("Sphinx of black quartz, judge 0123?", 2, y)
    y = y + g.getFont():getHeight()
  end
  for _, hinting in ipairs { "light", "none" } do
    g.print("Sphinx of black quartz, judge 0123?", g.newFont(13, hinting), 2, y)
    y = y + 16
  end
  g.print("Twice as dense", g.newFont(14, "normal", 2), 2, y)
  g.setNewFont(12)
  g.printf({ { 1, 0.6, 0.3 }, "The quick brown fox ", { 0.5, 1, 1 }, "jumps over the lazy dog" }, 2, 196, 110, "center")
  g.print("Enlarged", 130, 190, 0.2, 2)
end
