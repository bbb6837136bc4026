local g = love.graphics

local function row()
  g.line(6, 32, 14, 8, 24, 30, 36, 12)
  g.polygon("line", 46, 10, 70, 12, 56, 32)
  g.line(80, 10, 100, 10, 100, 30, 80, 30, 80, 10)
  g.line(110, 14, 140, 18, 110, 24) -- sharp
  g.line(168, 8, 180, 8.2, 192, 8) -- nearly straight
  g.arc("line", "open", 190, 34, 16, -0.3, -2.8)
  g.circle("line", 238, 20, 11, 7)
end

return function()
  g.setLineWidth(5)
  for _, style in ipairs { "smooth", "rough" } do
    g.setLineStyle(style)
    for i, join in ipairs { "miter", "bevel", "none" } do
      g.setLineJoin(join)
      g.setColor(i % 2, 0.8, 1, 0.6)
      row()
      g.translate(0, 42)
    end
  end
end
