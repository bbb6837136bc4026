local d = love.data
local function hex(bytes) return d.encode("string", "hex", bytes) end
local text = ("the quick brown fox "):rep(8)

for _, sample in ipairs { "", "a", "ab", "\0\255\254", "abcdefghijkl", "abcdefghijklmnopq" } do
  local coded = d.encode("string", "base64", sample)
  show("encode", hex(sample), coded, d.decode("string", "base64", coded) == sample)
end
show("lines", (d.encode("string", "base64", "abcdefghijklmnopq", 16):gsub("\n", "|")))
show("lines", (d.encode("string", "base64", "abcdefghijkl", 8):gsub("\n", "|")))
show("lenient", d.decode("string", "base64", "YW\nJj ZA=="), hex(d.decode("data", "hex", "0xAbz1f")))
for _, name in ipairs { "sha1", "sha224", "sha256", "sha384", "sha512" } do show(name, hex(d.hash(name, text))) end

for _, format in ipairs { "lz4", "zlib", "gzip", "deflate" } do
  local data, packed = d.compress("data", format, text), d.compress("string", format, text, 9)
  show(data:type(), data:getFormat(), data:getSize() < #text, d.decompress("string", data:clone()) == text)
  show("string", d.decompress("data", format, packed):getString() == text)
  show("short", d.decompress("string", d.compress("data", format, "x")))
  raises("cut", d.decompress, "string", format, packed:sub(1, 12))
end
-- LÖVE compressed these.
for _, made in ipairs {
  { "lz4", "1b000000e46f6e652074776f207468726565200e00507468726565" },
  { "zlib", "789ccbcf4b552829cf5728c9284a4d55c847e601008bf30a09" },
  { "gzip", "1f8b0800000000000003cbcf4b552829cf5728c9284a4d55c847e60100037b627a1b000000" },
  { "deflate", "cbcf4b552829cf5728c9284a4d55c847e60100" },
} do
  show("foreign", d.decompress("string", made[1], d.decode("string", "hex", made[2])))
end

local bytes = d.newByteData("abcdef")
show(bytes:type(), bytes:typeOf("Data"), bytes:getSize(), hex(d.newByteData(3)), d.newByteData(bytes, 2):getString())
local view = d.newDataView(bytes, 1, 3)
show(view:type(), view:getString(), view:clone():getSize(), hex(love.image.newImageData(1, 1)))
raises("view", d.newDataView, bytes, 4, 3)
raises("empty", d.newByteData, 0)

for _, case in ipairs {
  { "bBhH", -2, 200, -300, 60000 },
  { ">i3 I3 <i16 j", -2, 70000, -5, 2 ^ 40 },
  { "fd>fn", 1.5, -0.1, 3, 1e100 },
  { "z s1 >s c5 x", "one", "two", "three", "four" },
  { "!4 b i8 b Xi2 b !b d", 1, 2, 3, 4, 5, 6 },
} do
  local packed = d.pack("string", unpack(case))
  local values = { d.unpack(case[1], packed) }
  for i, value in ipairs(values) do values[i] = type(value) == "string" and hex(value) or value end
  show(hex(packed), unpack(values))
end
show("size", d.getPackedSize("!bdc3Xi4"), d.unpack("B", d.pack("data", "BBB", 1, 2, 3), -2))
local refused = { { "b", 128 }, { "B", -1 }, { "z", "\0" }, { "c1", "ab" }, { "i17", 1 }, { "!3i4", 1 }, { "q" } }
for _, case in ipairs(refused) do
  raises(case[1], d.pack, "string", unpack(case))
end
raises("short", d.unpack, "i4", "abc")
raises("variable", d.getPackedSize, "s")
