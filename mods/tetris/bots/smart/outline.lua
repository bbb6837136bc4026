--- What the bot needs to know of a shape to drop it on a row of column heights.
local shapes = require "rules.shapes"

local outline = {}

---@class tetris.Outline
---@field rotation integer
---@field left integer from its box to its leftmost cell
---@field bottom integer from its box to its lowest cell
---@field lows integer[] for each column, the rows under its lowest cell
---@field masks integer[] its rows, lowest first

local function trace(picture, rotation)
  local shape, lows, masks = shapes.compile(picture), {}, {}
  for row = 1, shape.top - shape.bottom + 1 do masks[row] = 0 end
  for column = 1, shape.right - shape.left + 1 do lows[column] = #masks end
  for _, cell in ipairs(shapes.cells_at(shape, 1 - shape.left, 1 - shape.bottom)) do
    local column, row = cell[1], cell[2]
    lows[column], masks[row] = math.min(lows[column], row - 1), masks[row] + 2 ^ (column - 1)
  end
  return { rotation = rotation, left = shape.left, bottom = shape.bottom, lows = lows, masks = masks }
end

--- A piece's outlines by rotation, from 0. Its list holds those that differ, by the fewest turns.
---@param pictures string[]
---@return { [integer]: tetris.Outline, distinct: tetris.Outline[] }
function outline.all(pictures)
  local all, seen = { distinct = {} }, {}
  for _, rotation in ipairs { 0, 1, 3, 2 } do
    all[rotation] = trace(pictures[rotation + 1], rotation)
    local look = table.concat(all[rotation].masks, " ")
    if not seen[look] then seen[look], all.distinct[#all.distinct + 1] = true, all[rotation] end
  end
  return all
end

return outline
