--- The stack, kept as one string so that a tick has nothing to copy. It runs row by row from the floor up.
local field = {}

local WIDTH, HEIGHT = 10, 40
local EMPTY = "."
local EMPTY_BYTE, EMPTY_ROW = EMPTY:byte(), EMPTY:rep(WIDTH)
local byte, sub = string.byte, string.sub

field.WIDTH, field.HEIGHT, field.SHOWN = WIDTH, HEIGHT, 20
field.EMPTY, field.BLANK = EMPTY, EMPTY_ROW:rep(HEIGHT)

---@param stack string
---@param y integer
---@return string
function field.row(stack, y)
  return sub(stack, (y - 1) * WIDTH + 1, y * WIDTH)
end

--- Anything outside the field is solid too.
---@param stack string
---@param x integer
---@param y integer
---@return boolean
function field.solid(stack, x, y)
  return x < 1 or x > WIDTH or y < 1 or y > HEIGHT or byte(stack, (y - 1) * WIDTH + x) ~= EMPTY_BYTE
end

--- Whether a shape has room with the top left of its box at (x, y).
---@param stack string
---@param shape tetris.Shape
---@param x integer
---@param y integer
---@return boolean
function field.fits(stack, shape, x, y)
  if x + shape.left < 1 or x + shape.right > WIDTH or y + shape.bottom < 1 or y + shape.top > HEIGHT then
    return false
  end
  local corner, offsets = (y - 1) * WIDTH + x, shape.offsets
  for i = 1, #offsets do
    if byte(stack, corner + offsets[i]) ~= EMPTY_BYTE then return false end
  end
  return true
end

--- How many rows a shape can fall from (x, y).
---@param stack string
---@param shape tetris.Shape
---@param x integer
---@param y integer
---@param most? integer the furthest to look
---@return integer
function field.room_below(stack, shape, x, y, most)
  local room, corner, undersides = y + shape.bottom - 1, (y - 1) * WIDTH + x, shape.undersides
  if most and most < room then room = most end
  for i = 1, #undersides do
    local cell = corner + undersides[i]
    for rows = 1, room do
      if byte(stack, cell - rows * WIDTH) ~= EMPTY_BYTE then
        room = rows - 1
        break
      end
    end
  end
  return room
end

--- The closest place at which a shape fits, at its own height or above. Sideways comes before upwards.
---@param stack string
---@param shape tetris.Shape
---@param x integer
---@param y integer
---@return integer? x
---@return integer? y
function field.nearest_fit(stack, shape, x, y)
  y = math.min(y, HEIGHT - shape.top)
  for distance = 0, WIDTH + HEIGHT do
    for up = 0, distance do
      local aside = distance - up
      if field.fits(stack, shape, x - aside, y + up) then return x - aside, y + up end
      if field.fits(stack, shape, x + aside, y + up) then return x + aside, y + up end
    end
  end
end

--- The stack with a shape written into it.
---@param stack string
---@param shape tetris.Shape
---@param x integer
---@param y integer
---@param mark string one character
---@return string
function field.with(stack, shape, x, y, mark)
  local corner, offsets = (y - 1) * WIDTH + x, shape.offsets
  for i = 1, #offsets do
    local cell = corner + offsets[i]
    stack = sub(stack, 1, cell - 1) .. mark .. sub(stack, cell + 1)
  end
  return stack
end

--- Takes out the full rows between two heights.
---@param stack string
---@param highest integer
---@param lowest integer
---@return string stack
---@return { y: integer, cells: string }[] rows highest first
function field.clear(stack, highest, lowest)
  local rows = {}
  for y = highest, lowest, -1 do
    local cells = field.row(stack, y)
    if not cells:find(EMPTY, 1, true) then
      rows[#rows + 1] = { y = y, cells = cells }
      stack = sub(stack, 1, (y - 1) * WIDTH) .. sub(stack, y * WIDTH + 1) .. EMPTY_ROW
    end
  end
  return stack, rows
end

return field
