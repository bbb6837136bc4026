return function()
  local g = love.graphics
  g.clear(0.2, 0.3, 0.4)
  g.setColor(1, 0.5, 0, 0.5)
  g.rectangle("fill", 20, 20, 140, 140)
  g.setBlendMode("add")
  g.setColor(0.1, 0.3, 0.2)
  g.rectangle("fill", 100, 100, 140, 140)
end
