--- Where a turn takes a piece.
local field = require "rules.field"
local shapes = require "rules.shapes"

local rotation = {}

--- Quarter turns clockwise.
rotation.STEP = { cw = 1, ccw = -1 }

local function first_blocked_column(stack, shape, x, y)
  for _, cell in ipairs(shape.cells) do
    if field.solid(stack, x + cell[1], y + cell[2]) then return cell[1] + 1 end
  end
end

--- Tries the kicks in order. It returns nothing if none fits.
---@param state tetris.State
---@param book tetris.Rulebook
---@param direction "cw"|"ccw"
---@param may_rise boolean
---@return integer? rotation
---@return integer? x
---@return integer? y
---@return integer? kick from 0
function rotation.try(state, book, direction, may_rise)
  local piece, stack, x, y = book.pieces[state.kind], state.stack, state.x, state.y
  local to = (state.rotation + rotation.STEP[direction]) % 4
  local from, shape = shapes.STATES[state.rotation], piece.shapes[to]
  local blocked = book.may_kick and first_blocked_column(stack, shape, x, y)
  if blocked and not book.may_kick(state.kind, from, blocked) then return end
  for position, offset in ipairs(piece.kicks[from .. ">" .. shapes.STATES[to]]) do
    local dx, dy = offset[1], offset[2]
    if (may_rise or dy <= 0) and field.fits(stack, shape, x + dx, y + dy) then
      return to, x + dx, y + dy, position - 1
    end
  end
end

return rotation
