local g = love.graphics

-- Translucent, so that a triangle drawn twice shows.
local function row(mode)
  g.setColor(1, 0.8, 0.3, 0.7)
  g.rectangle(mode, 4, 4, 26, 20)
  g.rectangle(mode, 62.3, 24.3, -26, -20)
  g.rectangle(mode, 68, 4, 26, 20, 6)
  g.rectangle(mode, 100, 4, 26, 20, 12, 5)
  g.rectangle(mode, 132, 4, 26, 20, 99)
  g.rectangle(mode, 164, 4, 26, 20, 8, 8, 2)
  g.rectangle(mode, 196, 4, 26, 20, 8, 0)
  g.rectangle(mode, 228, 4, 22, 20, 8, 8, 40)
  g.setColor(0.4, 0.8, 1, 0.7)
  g.circle(mode, 17, 42, 13)
  g.circle(mode, 49, 42, 13, 5)
  g.circle(mode, 81, 42, 13, 3)
  g.circle(mode, 104, 42, 2)
  g.ellipse(mode, 132, 42, 18, 8)
  g.ellipse(mode, 166, 42, 7, 13, 6)
  g.circle(mode, 197, 42, -11)
  g.polygon(mode, 218, 30, 250, 33, 244, 55, 234, 40, 221, 54)
  g.setColor(0.5, 1, 0.5, 0.7)
  for i, kind in ipairs { "pie", "open", "closed" } do
    local x = 84 * i - 68
    g.arc(mode, kind, x, 74, 13, 0.3, 4)
    g.arc(mode, kind, x + 26, 74, 13, 1, -1.5, 3)
    g.arc(mode, kind, x + 54, 74, 10, 0, 7)
    g.arc(mode, kind, x, 96, 50, 0, 0.06, 2)
  end
end

return function()
  row("fill")
  g.translate(0, 104)
  row("line")
  g.origin()
  g.translate(40, 232)
  g.scale(6, 4)
  g.rotate(0.2)
  g.circle("fill", 0, 0, 4)
  g.rectangle("line", 8, -6, 9, 7, 2)
  g.arc("line", 26, -6, 4, 0, 4)
end
