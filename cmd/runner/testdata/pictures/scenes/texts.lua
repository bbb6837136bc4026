local g = love.graphics

return function()
  local font = require("blocks")()
  local text = g.newText(font, "made with\nits words")
  g.draw(text, 2, 2)
  text:setf({ { 1, 0.5, 0.2 }, "set again and ", { 0.4, 1, 0.4 }, "wrapped to the right" }, 70, "right")
  g.draw(text, 80, 2)
  text:clear()
  g.draw(text, 160, 2)
  text:add("added")
  text:add({ { 0.4, 0.7, 1 }, "turned" }, 50, 0, 0.5, 2)
  text:addf("some justified words in a box", 64, "justify", 0, 14)
  text:add("moved", love.math.newTransform(70, 50))
  text:addf("in the middle", 50, "center", love.math.newTransform(0, 50))
  font:setLineHeight(2) -- too late for what is there
  g.draw(text, 2, 40)
  g.setColor(1, 1, 0.3, 0.7)
  g.draw(text, 130, 40)
  g.setColor(1, 1, 1)
  text:setFont(font)
  g.translate(10, 110)
  g.draw(text, 0, 0, 0, 2, 1.8)
end
