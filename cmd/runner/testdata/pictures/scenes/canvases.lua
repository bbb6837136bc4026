-- Canvases inside canvases, read back, dense, and changed after they were drawn.
local g, swatch = love.graphics, require("swatch")

return function()
  local image, pixels = swatch(32, true)
  local inner, outer, dense = g.newCanvas(40, 40), g.newCanvas(100, 60), g.newCanvas(30, 30, { dpiscale = 2 })
  pixels:mapPixel(function() return 1, 0.5, 0, 1 end) -- the image must not follow
  g.clear(0.2, 0.3, 0.3)
  outer:renderTo(function()
    g.clear { 0, 0, 0.5, 0.5 }
    inner:renderTo(function() g.draw(image, 4, 4) end)
    g.draw(inner, 2, 2)
    g.setBlendMode("alpha", "premultiplied")
    g.draw(inner, 50, 10)
    g.setBlendMode("alpha")
  end)
  g.draw(outer, 4, 4)
  g.draw(outer, 252, 4, 0, -1.4, 1.4)
  g.draw(g.newImage(outer:newImageData(1, 1, 10, 10, 60, 30)), 4, 70)

  g.draw(inner, 4, 110)
  inner:renderTo(function() g.clear(1, 0, 0, 0.5) end)
  g.draw(inner, 50, 110)

  dense:renderTo(function()
    g.setScissor(2, 2, 20, 25)
    g.clear(0, 0.5, 0, 1)
    g.draw(image, 5, 5, 0, 0.5)
    g.setScissor()
  end)
  g.draw(dense, 100, 110, 0, 2)
  g.draw(g.newImage(dense:newImageData()), 170, 110)
  g.draw(swatch(32, false, { dpiscale = 2 }), 4, 160, 0, 2)

  g.draw(image, 4, 200)
  image:replacePixels(love.image.newImageData(8, 8), nil, 1, 4, 12)
  g.draw(image, 44, 200)
  image:replacePixels(pixels)
  g.draw(image, 84, 200)
end
