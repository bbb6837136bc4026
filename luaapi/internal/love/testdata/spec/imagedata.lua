local new = love.image.newImageData
local function hex(data) return love.data.encode("string", "hex", data:getString()) end
local function numbered(width, height)
  local data = new(width, height)
  data:mapPixel(function(x, y) return (y * 16 + x + 1) / 255, 0, 0, 1 end)
  return data
end
local function reds(data) return (hex(data):gsub("(..)......", "%1")) end

local formats = {
  "r8", "rg8", "rgba8", "r16", "rg16", "rgba16", "r16f", "rg16f", "rgba16f", "r32f", "rg32f", "rgba32f",
  "rgba4", "rgb5a1", "rgb565", "rgb10a2", "rg11b10f",
}
for _, format in ipairs(formats) do
  local data = new(4, 1, format)
  show(format, data:getFormat(), data:getSize(), data:getPixel(0, 0))
  data:setPixel(0, 0, 0.1, 0.5, 0.7, 0.6)
  data:setPixel(1, 0, { 2.5, -1, 1e-6, 0.2 })
  data:setPixel(2, 0, 1e6, 1000.7, 0.999)
  data:setPixel(3, 0, 0.3, 0.9, 0.5, 0.5)
  for x = 0, 3 do show(" ", data:getPixel(x, 0)) end
  show(" ", hex(data), hex(data:clone()) == hex(new(4, 1, format, data:getString())))
  local bytes, floats = new(1, 1), new(1, 1, "rgba32f")
  bytes:paste(data, 0, 0, 0, 0, 1, 1)
  floats:paste(data, 0, 0, 0, 0, 1, 1)
  show("  pasted", hex(bytes), floats:getPixel(0, 0))
  raises("  one component", data.setPixel, data, 0, 0, 1)
  raises("  two components", data.setPixel, data, 0, 0, { 1, 1 })
  raises("  mapped to one", data.mapPixel, data, function() return 1 end)
  raises("  png", data.encode, data, "png")
  raises("  tga", data.encode, data, "tga")
end
for _, format in ipairs { "normal", "srgba8", "DXT1", "depth16", "rgb8", "la8" } do raises(format, new, 1, 1, format) end

local data = numbered(4, 3)
show("type", data:type(), data:typeOf("Data"), data:getDimensions())
show("from data", hex(new(1, 1, "rgba8", love.data.newByteData("abcd"))), hex(new(1, 1, nil, "abcd")))
raises("too few bytes", new, 2, 1, "rgba8", "abcd")
raises("no width", new, 0, 1)
raises("left of it", data.getPixel, data, -1, 0)
raises("just left of it", data.getPixel, data, -0.5, 0)
raises("below it", data.setPixel, data, 0, 3, 1, 1, 1)
show("fraction", data:getPixel(1.9, 2.9))

for _, place in ipairs {
  { 0, 0 }, { 1, 1 }, { -1, -1 }, { 2, 1, 1, 1, 2, 1 }, { 0, 0, -1, -1, 3, 3 }, { 3, 2, 0, 0, 9, 9 }, { 9, 0 },
  { 0, 0, 3, 2, 9, 9 }, { 0, 0, 9, 0, 1, 1 }, { 0, 0, 0, 0, 0, 0 }, { -2, 1, -1, 1, 4, 2 },
} do
  local onto = new(4, 4)
  onto:paste(data, unpack(place))
  show("paste " .. table.concat(place, ","), reds(onto))
end
for _, place in ipairs { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } do
  local own = numbered(4, 3)
  own:paste(own, unpack(place))
  show("paste on itself " .. table.concat(place, ","), reds(own))
end

local part = numbered(4, 3)
part:mapPixel(function(_, _, r, g, b) return r * 2, g, b end, 1, 1, 2, 2)
show("mapped", hex(part))
raises("map outside", part.mapPixel, part, function(_, _, ...) return ... end, 1, 1)
raises("map nothing", part.mapPixel, part, function(_, _, ...) return ... end, 1, 1, 0, 0)
raises("map backwards", part.mapPixel, part, function(_, _, ...) return ... end, 2, 2, -1, -1)

data:setPixel(0, 0, 1, 0.5, 0.25, 0)
for _, format in ipairs { "png", "tga" } do
  local file = data:encode(format)
  show(format, file:type(), file:getFilename(), hex(new(file)) == hex(data))
  file = data:encode(format, "saved." .. format)
  show(" saved", file:getFilename(), love.filesystem.read("saved." .. format) == file:getString())
end
show("tga bytes", hex(data:encode("tga")))
local deep = new("images/rgba16.png")
show("deep png", hex(new(deep:encode("png"))) == hex(deep))
show("encoded in any Data", new(love.data.newByteData(data:encode("png"):getString())):getDimensions())
raises("jpg", data.encode, data, "jpg")
raises("no folder", data.encode, data, "png", "no/such.png")

show("isCompressed", love.image.isCompressed("images/rgb8.png"), love.image.isCompressed(data:encode("tga")))
raises("isCompressed of nothing", love.image.isCompressed, "missing.dds")
raises("newCompressedData", love.image.newCompressedData, "images/rgb8.png")
for _, size in ipairs { { 3, 4 }, { 4, 3 }, { 1, 6 }, { 6, 1 } } do
  local faces = { love.image.newCubeFaces(numbered(size[1], size[2])) }
  for i, face in ipairs(faces) do faces[i] = reds(face) end
  show("cube", unpack(faces))
end
raises("square cube", love.image.newCubeFaces, new(5, 5))
