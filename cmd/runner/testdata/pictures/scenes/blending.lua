-- Every blend mode in both alpha modes: on the screen, on a canvas, and the alpha that it leaves there.
local g, swatch = love.graphics, require("swatch")
local modes = { "alpha", "add", "subtract", "multiply", "lighten", "darken", "screen", "replace" }
local image, canvas = swatch(16, true), g.newCanvas(30, 30)

local function sample(mode, alpha)
  g.push("all")
  g.setColor(0.2, 0.6, 0.9, 0.7)
  g.rectangle("fill", 0, 0, 30, 20)
  if pcall(g.setBlendMode, mode, alpha) then
    g.setColor(0.9, 0.5, 0.3, 0.6)
    g.rectangle("fill", 2, 8, 8, 20)
    g.setColor(1, 0.8, 1, 0.9)
    g.draw(image, 12, 10)
  end
  g.pop()
end

return function()
  g.clear(0.4, 0.3, 0.2)
  for row, mode in ipairs(modes) do
    for column, alpha in ipairs { "alphamultiply", "premultiplied" } do
      g.origin()
      canvas:renderTo(function()
        g.clear(0.5, 0.1, 0.4, 0.3)
        sample(mode, alpha)
      end)
      g.translate(column * 128 - 127, row * 32 - 31)
      sample(mode, alpha)
      g.draw(canvas, 32, 0)
      g.setBlendMode("alpha", "premultiplied")
      g.draw(canvas, 64, 0)
      g.setBlendMode("alpha")
      local opacity = canvas:newImageData()
      opacity:mapPixel(function(_, _, _, _, _, a) return a, a, a, 1 end)
      g.draw(g.newImage(opacity), 96, 0)
    end
  end
end
