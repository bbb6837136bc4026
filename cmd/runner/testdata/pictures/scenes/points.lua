local g = love.graphics

return function()
  for size = 1, 8 do
    g.setPointSize(size)
    g.setColor(1, 1, 1)
    g.points(10.5, 10.5, 24.25, 10.75)
    g.points { 40.5, 10.5, 54.75, 10.25 }
    g.points(70, 10)
    g.setColor(1, 0.5, 1, 0.8)
    g.points { { 90.5, 10.5 }, { 104.5, 10.5, 0, 1, 0 }, { 118.5, 10.5, 1, 1, 0, 0.5 }, { 132.5, 10.5, 2, -1 } }
    g.push()
    g.scale(4)
    g.rotate(0.02)
    g.points(40, 2, 45, 2, 50, 2)
    g.pop()
    g.translate(0, 30)
  end
end
