--- The stack as the bot thinks of it: a bit mask for each row, and a height for each column.
local field = require "rules.field"

local board = {}

local WIDTH, HEIGHT = field.WIDTH, field.HEIGHT
local FULL = 2 ^ WIDTH - 1
local band, bxor, bor = bit.band, bit.bxor, bit.bor

-- What each flaw costs, in the features of Dellacherie's player. Tuned by self-play with pentominoes.
local ROW_EDGE_COST, COLUMN_EDGE_COST, HOLE_COST, HOLED_ROW_COST, WELL_COST = 1, 1.7, 1.7, 3.7, 0.9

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
---@return integer[] heights
---@return number cost
local function survey(rows)
  local heights, covered, above, cost = { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }, 0, 0, 0
  for y = #rows, 1, -1 do
    local row = rows[y]
    local now_covered = covered == FULL and FULL or bor(covered, row)
    if now_covered > covered then
      local tops = COLUMNS[now_covered - covered]
      for i = 1, #tops do heights[tops[i]] = y end
    end
    cost = cost + ROW_EDGE_COST * EDGES[row]
    local holes = now_covered - row
    if holes > 0 then
      cost = cost + HOLED_ROW_COST + HOLE_COST * #COLUMNS[holes] + 2 * COLUMN_EDGE_COST * #COLUMNS[band(holes, above)]
    end
    covered, above = now_covered, row
  end
  local left, here = HEIGHT, heights[1]
  for x = 2, WIDTH + 1 do
    local right = heights[x] or HEIGHT
    if left > here and right > here then
      local depth = (left < right and left or right) - here
      cost = cost + WELL_COST * depth * (depth + 1) / 2
    end
    left, here = here, right
  end
  return heights, cost
end

---@param stack string
---@return tetris.Board
function board.read(stack)
  local rows = {}
  for y = 1, HEIGHT do
    local mask = MASKS[field.row(stack, y):gsub("[^.]", "#")]
    if mask == 0 then break end
    rows[y] = mask
  end
  return { rows = rows, heights = (survey(rows)) }
end

--- The rows and heights after a piece has landed and its rows have cleared, and their cost. Most are only costed.
---@param before tetris.Board
---@param outline tetris.Outline
---@param left integer the column of its leftmost cell
---@param floor integer the rows beneath its lowest
---@return integer[] rows
---@return integer[] heights
---@return number cost
function board.with(before, outline, left, floor)
  local rows, masks, shift = { unpack(before.rows) }, outline.masks, 2 ^ (left - 1)
  for i = 1, #masks do rows[floor + i] = (rows[floor + i] or 0) + masks[i] * shift end
  for y = floor + #masks, floor + 1, -1 do
    if rows[y] == FULL then table.remove(rows, y) end
  end
  return rows, survey(rows)
end

return board
