--- Turns a ruleset's pictures, such as ".#./###/...", into the tables that play works with.
local field = require "rules.field"

local shapes = {}

--- The names of the rotations 0 to 3, each a quarter turn clockwise from the last.
shapes.STATES = { [0] = "0", "R", "2", "L" }

--- A piece in one rotation. Everything is measured from the top left of its box, with y upwards.
---@class tetris.Shape
---@field picture string with no white space, as the state holds it and a replay compares it
---@field cells tetris.Cell[] in reading order
---@field offsets integer[] the same, as distances along the stack's string
---@field undersides integer[] those of the cells that have none of its own beneath
---@field left integer
---@field right integer
---@field top integer
---@field bottom integer

---@param picture string with / or a new line between its rows
---@return string[] rows top first
function shapes.rows(picture)
  local rows = {}
  picture = picture:match("^%s*(.-)%s*$"):gsub("%s*[\n/]%s*", "/")
  for row in (picture .. "/"):gmatch("(.-)/") do rows[#rows + 1] = row end
  return rows
end

local function turned_clockwise(picture)
  local rows, turned = shapes.rows(picture), {}
  for column = 1, #rows do
    turned[column] = ""
    for row = #rows, 1, -1 do turned[column] = turned[column] .. rows[row]:sub(column, column) end
  end
  return table.concat(turned, "/")
end

---@param picture string
---@return tetris.Shape
function shapes.compile(picture)
  local rows, cells, offsets, undersides = shapes.rows(picture), {}, {}, {}
  local left, right = field.WIDTH, 0
  for row, text in ipairs(rows) do
    for column in text:gmatch("()#") do
      ---@cast column +integer, -string
      local dx, dy = column - 1, 1 - row
      cells[#cells + 1], offsets[#offsets + 1] = { dx, dy }, dy * field.WIDTH + dx
      if (rows[row + 1] or ""):sub(column, column) ~= "#" then undersides[#undersides + 1] = offsets[#offsets] end
      left, right = math.min(left, dx), math.max(right, dx)
    end
  end
  return {
    picture = table.concat(rows, "/"), cells = cells, offsets = offsets, undersides = undersides,
    left = left, right = right, top = cells[1][2], bottom = cells[#cells][2],
  }
end

--- The four rotations, from 0, of a picture that is turned or of a list of pictures that repeats.
---@param drawn string|string[]
---@return table<integer, tetris.Shape>
function shapes.rotations(drawn)
  local rotations = {}
  for rotation = 0, 3 do
    if type(drawn) == "table" then
      rotations[rotation] = shapes.compile(drawn[rotation % #drawn + 1])
    else
      rotations[rotation] = shapes.compile(drawn)
      drawn = turned_clockwise(drawn)
    end
  end
  return rotations
end

--- The cells that a shape covers with the top left of its box at (x, y).
---@param shape tetris.Shape
---@param x integer
---@param y integer
---@return tetris.Cell[]
function shapes.cells_at(shape, x, y)
  local cells = {}
  for i, cell in ipairs(shape.cells) do cells[i] = { x + cell[1], y + cell[2] } end
  return cells
end

return shapes
