-- The scissor and the colour mask, on drawing and on clearing.
local g, swatch = love.graphics, require("swatch")

return function()
  local image, canvas = swatch(32), g.newCanvas(28, 28)
  g.clear(0.3, 0.4, 0.5)
  g.push("all")
  g.translate(10, 10) -- which the scissor ignores
  g.setScissor(-5, 5, 60, 50)
  g.clear(0.6, 0.2, 0.2)
  g.intersectScissor(20, 20, 100, 25)
  g.draw(image, 0, 0, 0, 2)
  g.setScissor(200, 10, 500, 40)
  g.draw(image, 180, 0, 0, 3)
  g.intersectScissor(0, 0, 10, 10)
  g.clear(1, 1, 1)
  g.pop()

  for bits = 0, 15 do
    local function mask() g.setColorMask(bits % 2 > 0, bits % 4 > 1, bits % 8 > 3, bits > 7) end
    local x, y = bits % 8 * 32, 64 + math.floor(bits / 8) * 96
    g.push("all")
    mask()
    g.setColor(1, 1, 1, 0.8)
    g.draw(image, x, y)
    g.setScissor(x + 2, y + 34, 28, 28)
    g.clear(0.9, 0.8, 0.1)
    g.reset()
    g.setCanvas(canvas)
    g.clear(0.9, 0.1, 0.7, 0.4)
    mask()
    g.draw(image, 6, 6)
    g.pop()
    g.draw(canvas, x + 2, y + 66)
  end
end
