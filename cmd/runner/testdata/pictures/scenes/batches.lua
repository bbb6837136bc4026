-- Sprite batches with quads, colours, draw ranges and attached attributes, and images of other pixel formats.
local g = love.graphics

local function tiles(format)
  local data = love.image.newImageData(16, 16, format)
  data:mapPixel(function(x, y) return x / 15, y / 15, math.floor(x / 4 + math.floor(y / 4)) % 2, 1 end)
  return g.newImage(data)
end

local function row(image)
  local batch = g.newSpriteBatch(image, 2)
  for i = 0, 7 do batch:add(g.newQuad(i % 2 * 8, i % 3 * 4, 8, 8, image), 4 + 31 * i, 2, 0, 3) end
  return batch
end

local function corners(name, components, value)
  local vertices = {}
  for i = 0, 31 do vertices[i + 1] = { value(math.floor(i / 4), i % 4) } end
  return name, g.newMesh({ { name, "float", components } }, vertices)
end

return function()
  g.setDefaultFilter("nearest")
  g.clear(0.1, 0.1, 0.15)
  local image = tiles()
  g.draw(row(image))

  local tinted = g.newSpriteBatch(image)
  for i = 0, 7 do
    tinted:setColor(1, i / 7, 1 - i / 7, 1 - i / 10)
    tinted:add(16 + 31 * i, 14, i * math.pi / 2, 1.6, 1.6, 8, 8) -- no pixel's centre is on a texel's edge
  end
  tinted:set(2, love.math.newTransform(36, 2, 0, 1, 1))
  g.setColor(1, 1, 0.5)
  g.draw(tinted, 0, 30)
  g.setColor(1, 1, 1)
  tinted:setColor()
  tinted:setDrawRange(3, 4)
  g.draw(tinted, 0, 60)

  local shaded = row(image)
  shaded:attachAttribute(corners("VertexColor", 3, function(sprite, corner) return corner % 2, corner / 3, sprite / 7 end))
  g.draw(shaded, 0, 90)
  shaded:setDrawRange(4, 3)
  g.draw(shaded, 0, 120)

  local moved = row(image)
  moved:attachAttribute(corners("VertexPosition", 2, function(sprite, corner)
    return 4 + 31 * sprite + math.floor(corner / 2) * 24, corner % 2 * (8 + sprite % 3 * 8)
  end))
  g.draw(moved, 0, 152)
  local flipped = row(image)
  flipped:attachAttribute(corners("VertexTexCoord", 2, function(_, corner) return corner % 2 / 2, math.floor(corner / 2) / 2 end))
  g.draw(flipped, 0, 180)

  for i, format in ipairs { "r8", "rg16", "rgba16", "rgba16f", "rgba32f", "rgba4", "rgb10a2" } do
    g.draw(tiles(format), i * 36 - 32, 216, 0, 2)
  end
end
