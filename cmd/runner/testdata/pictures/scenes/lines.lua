local g = love.graphics

local function column(style)
  g.setLineStyle(style)
  g.setColor(1, 1, 1, 0.8)
  for i, width in ipairs { 0.25, 0.5, 1, 1.5, 2, 3, 6 } do
    g.setLineWidth(width)
    g.line(5, 10 * i, 30, 10 * i)
    g.line(36.5, 10 * i + 0.5, 60.5, 10 * i + 0.5)
    g.line { 66, 10 * i - 4, 90, 10 * i + 3.3 }
    g.line(4 + 17 * i, 80, 17 * i, 110)
  end
  g.setLineWidth(1)
  g.line(100, 8, 100, 40, 120.5, 40, 120.5, 8)
  g.rectangle("line", 100.5, 50.5, 20, 20)
  g.setColor(1, 0.6, 0.3, 0.8)
  for _, scale in ipairs { { 4, 4, 120 }, { 6, 2, 170 }, { 0.4, 0.4, 205 }, { -3, 3, 222 } } do
    g.push()
    g.translate(64, scale[3])
    g.scale(scale[1], scale[2])
    g.line(-9, 0, -2, 9, 3, 1, 9, 8)
    g.line(-9, 3.3, 9, 3.3)
    g.pop()
  end
end

return function()
  column("smooth")
  g.translate(128, 0)
  column("rough")
end
