-- tolerance: 8 0.1 GPUs estimate the level, and mix two of them coarsely
local g = love.graphics

local function rings()
  local pixels = love.image.newImageData(64, 64)
  pixels:mapPixel(function(x, y) return math.floor((x * x + y * y) / 200) % 2, x / 63, math.floor(y / 8) % 2, 1 end)
  return pixels
end

local function row(texture, y)
  local x = 2
  for _, scale in ipairs { 1 / 2, 3 / 8, 1 / 4, 1 / 8 } do
    g.draw(texture, x, y, 0, scale)
    x = x + 64 * scale + 2
  end
end

return function()
  local image, plain = g.newImage(rings(), { mipmaps = true }), g.newImage(rings())
  local auto, manual = g.newCanvas(64, 64, { mipmaps = "auto" }), g.newCanvas(64, 64, { mipmaps = "manual" })
  g.clear(0.2, 0.2, 0.2)
  for i, filter in ipairs { { "linear" }, { "nearest" }, { "linear", 1 }, { "linear", -1 }, {} } do
    image:setMipmapFilter(unpack(filter))
    row(image, i * 36 - 34)
  end
  g.translate(128, 0)
  g.push()
  g.origin()
  auto:renderTo(function() g.draw(plain) end)
  manual:renderTo(function() g.draw(plain) end)
  g.pop()
  row(auto, 2)
  row(manual, 38)
  g.flushBatch() -- which LÖVE forgets to do here
  manual:generateMipmaps()
  row(manual, 74)
  g.setCanvas(manual, 4)
  g.clear(1, 1, 0)
  g.setCanvas()
  row(manual, 110)
  g.draw(g.newImage(auto:newImageData(nil, 2, 0, 0, 32, 32)), 2, 146)
end
