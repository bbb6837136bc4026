--- The stack as the bot thinks of it: a bit mask for each row, and a height for each column.
local field = require "rules.field"

local board = {}

local WIDTH = field.WIDTH
local FULL = 2 ^ WIDTH - 1
local band, bxor, bor = bit.band, bit.bxor, bit.bor

-- What each flaw costs, in the features of Dellacherie's player. Tuned by self-play with pentominoes.
local COST = { row_edge = 1, column_edge = 1.7, hole = 1.7, holed_row = 3.7, well = 0.9 }

---@class tetris.Board
---@field rows integer[] from the floor to the highest that has a cell; bit 0 is column 1
---@field heights integer[]

--- A table that works out each of its values when it is first read.
local function memo(work_out)
  return setmetatable({}, { __index = function(known, key)
    known[key] = work_out(key)
    return known[key]
  end })
end

local COLUMNS = memo(function(mask)
  local columns = {}
  for x = 1, WIDTH do
    if band(mask, 2 ^ (x - 1)) ~= 0 then columns[#columns + 1] = x end
  end
  return columns
end)

-- Changes between solid and empty along a row, with the walls solid. An empty row has none to its name.
local EDGES = memo(function(mask)
  return #COLUMNS[bxor(mask, (mask * 2 + 1) % (FULL + 1))] + (mask * 2 > FULL and 0 or 1) - 2
end)

local MASKS = memo(function(row)
  local mask = 0
  for x in row:gmatch("()#") do mask = mask + 2 ^ (x - 1) end
  return mask
end)

--- Measures the columns, and how bad a board the rows make.
---@return tetris.Board
---@return number cost
local function survey(rows)
  local heights, covered, above, cost = { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }, 0, 0, 0
  for y = #rows, 1, -1 do
    local row = rows[y]
    local now_covered = bor(covered, row)
    local tops, holes = COLUMNS[now_covered - covered], now_covered - row
    for i = 1, #tops do heights[tops[i]] = y end
    cost = cost + COST.row_edge * EDGES[row]
    if holes > 0 then
      cost = cost + COST.holed_row + COST.hole * #COLUMNS[holes] + 2 * COST.column_edge * #COLUMNS[band(holes, above)]
    end
    covered, above = now_covered, row
  end
  local left, here = field.HEIGHT, heights[1]
  for x = 2, WIDTH + 1 do
    local right = heights[x] or field.HEIGHT
    if left > here and right > here then
      local depth = (left < right and left or right) - here
      cost = cost + COST.well * depth * (depth + 1) / 2
    end
    left, here = here, right
  end
  return { rows = rows, heights = heights }, cost
end

---@param stack string
---@return tetris.Board
function board.read(stack)
  local rows = {}
  for y = 1, field.HEIGHT do
    local mask = MASKS[field.row(stack, y):gsub("[^.]", "#")]
    if mask == 0 then break end
    rows[y] = mask
  end
  return (survey(rows))
end

--- The board after a piece has landed, and its rows have cleared.
---@param before tetris.Board
---@param outline tetris.Outline
---@param left integer the column of its leftmost cell
---@param floor integer the rows beneath its lowest
---@return tetris.Board
---@return number cost
function board.with(before, outline, left, floor)
  local rows, masks, shift = { unpack(before.rows) }, outline.masks, 2 ^ (left - 1)
  for i = 1, #masks do rows[floor + i] = (rows[floor + i] or 0) + masks[i] * shift end
  for y = floor + #masks, floor + 1, -1 do
    if rows[y] == FULL then table.remove(rows, y) end
  end
  return survey(rows)
end

return board
