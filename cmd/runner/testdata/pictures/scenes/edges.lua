local g = love.graphics

-- Every edge here runs through the centres of pixels, where the screen and a canvas choose differently.
local function ties()
  g.setLineStyle("rough")
  g.rectangle("fill", 4.5, 4.5, 100, 10)
  g.rectangle("line", 5, 30, 100, 20)
  g.line(5, 70, 105, 70, 105, 90)
  for x = 5, 105, 2 do g.points(x, 110) end
end

return function()
  local canvas = g.newCanvas(128, 128)
  canvas:renderTo(ties)
  ties()
  g.draw(canvas, 128, 0)
end
