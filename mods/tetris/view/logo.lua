-- The game's name, built of cells.
local cells = require "view.cells"

local logo = {}

local SIZE = 19
local PICTURE = {
  "111.222.333.44..555.666",
  ".1..2....3..4.4..5..6..",
  ".1..22...3..44...5..666",
  ".1..2....3..4.4..5....6",
  ".1..222..3..4.4.555.666",
}
local COLOURS = {
  { 0.3, 0.85, 1 }, { 0.35, 0.62, 1 }, { 0.58, 0.48, 1 }, { 0.85, 0.42, 1 }, { 1, 0.42, 0.68 }, { 1, 0.62, 0.35 },
}

local batch = cells.batch()
for y, row in ipairs(PICTURE) do
  for x, letter in row:gmatch("()(%d)") do
    cells.add(batch, COLOURS[tonumber(letter)], (x - (#row + 1) / 2) * SIZE, (y - (#PICTURE + 1) / 2) * SIZE, SIZE)
  end
end

---@param x number its middle
---@param y number
function logo.draw(x, y)
  love.graphics.setColor(1, 1, 1)
  love.graphics.draw(batch, x, y)
end

return logo
