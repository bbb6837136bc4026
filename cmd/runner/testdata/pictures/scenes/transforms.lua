local g, swatch = love.graphics, require("swatch")

return function()
  local image, turned = swatch(16), love.math.newTransform(30, 5, 0.7, 2, 1.5, 2, 3, 0.2, 0.1)
  local steps = {
    function() g.translate(10.3, 20.6) end,
    function() g.scale(3, 2) end,
    function() g.translate(30, 4) g.rotate(0.9) g.scale(2) end,
    function() g.shear(0.6, 0.3) g.scale(2) end,
    function() g.translate(50, 50) g.scale(-2, -3) end,
    function() g.applyTransform(turned) end,
    function() g.replaceTransform(love.math.newTransform(140, 70, 0.1, 2.5)) end,
    function() g.scale(9) g.origin() g.translate(200, 70) g.scale(3) end,
  }
  for i, step in ipairs(steps) do
    g.push()
    g.translate((i - 1) % 4 * 64 + 2, math.floor((i - 1) / 4) * 64 + 2)
    step()
    g.draw(image)
    g.pop()
  end
  g.draw(image, 40, 170, 2.1, 3, 2, 8, 8)
  g.draw(image, 90, 150, 0, 2, 2, 0, 0, 0.4, -0.3)
  g.translate(150, 150)
  g.draw(image, turned)
  g.draw(image, g.newQuad(2, 4, 8, 8, image), -100, 60, 0.3, 4)
end
