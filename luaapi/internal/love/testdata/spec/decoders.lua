-- The pixels of each image that images/make.py writes.
local function load(name) return love.image.newImageData("images/" .. name) end

-- JPEG leaves rounding to the decoder, so each has LÖVE's pixels beside it, to be compared with.
local function levelsApart(a, b)
  local most = 0
  a, b = a:getString(), b:getString()
  for i = 1, #a do most = math.max(most, math.abs(a:byte(i) - b:byte(i))) end
  return most
end

local names = love.filesystem.getDirectoryItems("images")
table.sort(names)
for _, name in ipairs(names) do
  if name:find("%.jpg$") then
    local data = load(name)
    local levels = levelsApart(data, load(name .. ".png"))
    show(name, data:getFormat(), data:getWidth(), data:getHeight(), levels <= 5 and "within 5 levels" or levels)
  elseif name ~= "make.py" and not name:find("%.jpg%.png$") then
    local data = load(name)
    show(name, data:getFormat(), data:getWidth(), data:getHeight(), love.data.encode("string", "hex", data:getString()))
  end
end
