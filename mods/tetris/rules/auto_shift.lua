--- Left and right: a press shifts once, and after DAS frames it repeats every ARR frames.
local events = require "rules.events"
local piece = require "rules.piece"

local auto_shift = {}

local function direction_of(held, before, current)
  if held.left and held.right then -- the newer wins
    if not before.right then return 1 end
    return before.left and current or -1
  end
  return held.left and -1 or held.right and 1 or 0
end

--- Runs on every frame, with a piece or without, so that the charge survives a spawn.
---@param state tetris.State
---@param book tetris.Rulebook
---@param held tetris.Buttons
---@param before tetris.Buttons
---@return boolean pressed a direction has just taken over
function auto_shift.charge(state, book, held, before)
  local direction = direction_of(held, before, state.direction)
  if direction ~= state.direction then
    state.direction, state.charge = direction, 0
    return direction ~= 0
  end
  if direction ~= 0 and state.charge < book.das then state.charge = state.charge + 1 end
  return false
end

--- Moves the piece, if that is due.
---@param game hotdeck.Game
---@param state tetris.State
---@param book tetris.Rulebook
---@param pressed boolean
function auto_shift.move(game, state, book, pressed)
  local repeats, from = state.charge >= book.das, state.x
  if not (pressed or repeats) or not piece.shift(state, book, state.direction) then return end
  if repeats then
    state.charge = book.das - book.arr
    local sliding = book.arr == 0
    while sliding do sliding = piece.shift(state, book, state.direction) end
  end
  if game.watched then events.quiet(game, "shift", { dx = state.x - from }) end
end

return auto_shift
