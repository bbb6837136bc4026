--- The falling piece: it spawns, shifts, turns and falls.
local events = require "rules.events"
local field = require "rules.field"
local lock_delay = require "rules.lock_delay"
local rotation = require "rules.rotation"

local piece = {}

local NO_KICK = -1
local fits = field.fits

---@param state tetris.State
---@param book tetris.Rulebook
---@return tetris.Shape
function piece.shape(state, book)
  return book.pieces[state.kind].shapes[state.rotation]
end

--- Every move ends here, so that a frame in which the piece stays put has nothing to work out.
---@param state tetris.State
---@param shape tetris.Shape
---@param x integer
---@param y integer
function piece.put(state, shape, x, y)
  state.picture, state.x, state.y, state.grounded = shape.picture, x, y, not fits(state.stack, shape, x, y - 1)
end

--- Where the piece is, allowing for an edit since the last tick: a new shape takes the nearest place that has room.
--- It returns nothing if no piece is falling, or its kind is gone.
---@param state tetris.State
---@param book tetris.Rulebook
---@return tetris.Shape?
---@return integer? x
---@return integer? y
function piece.locate(state, book)
  local drawn = book.pieces[state.kind]
  if not drawn then return end
  local shape = drawn.shapes[state.rotation]
  if shape.picture == state.picture then return shape, state.x, state.y end
  local x, y = field.nearest_fit(state.stack, shape, state.x, state.y)
  if x then return shape, x, y end
end

--- Ends the game as a loss.
---@param game hotdeck.Game
---@param state tetris.State
---@param reason "block out"|"lock out"
function piece.top_out(game, state, reason)
  state.kind, state.ending = "", reason
  events.quiet(game, "top_out", { reason = reason })
end

--- Drops it by so many rows, or as far as it goes, and returns how far that was.
---@param state tetris.State
---@param book tetris.Rulebook
---@param most? integer
---@return integer
function piece.fall(state, book, most)
  if state.grounded then return 0 end
  local shape = piece.shape(state, book)
  local rows = most == 1 and 1 or field.room_below(state.stack, shape, state.x, state.y, most)
  piece.put(state, shape, state.x, state.y - rows)
  state.timer, state.kick = 0, NO_KICK
  lock_delay.reached(state, book, state.y + shape.bottom)
  return rows
end

--- Brings a piece in at the top, which may end the game.
---@param game hotdeck.Game
---@param state tetris.State
---@param book tetris.Rulebook
---@param kind tetris.Kind
---@param turn? "cw"|"ccw" to apply as it appears, if it fits with no kick
function piece.spawn(game, state, book, kind, turn)
  local drawn = book.pieces[kind]
  local x, y, turned = drawn.spawn[1], drawn.spawn[2], turn and rotation.STEP[turn] % 4
  state.rotation = turned and fits(state.stack, drawn.shapes[turned], x, y) and turned or 0
  local shape = drawn.shapes[state.rotation]
  piece.put(state, shape, x, y)
  state.kind, state.kick = kind, NO_KICK
  state.fall, state.timer, state.spent, state.lowest, state.soft_rows = 0, 0, 0, y + shape.bottom, 0
  if book.block_out and not fits(state.stack, shape, x, y) then return piece.top_out(game, state, "block out") end
  if book.spawn_drop then piece.fall(state, book, 1) end
end

--- Moves it one column, and returns whether there was room.
---@param state tetris.State
---@param book tetris.Rulebook
---@param dx integer 1 or -1
---@return boolean
function piece.shift(state, book, dx)
  local shape = piece.shape(state, book)
  if not fits(state.stack, shape, state.x + dx, state.y) then return false end
  if state.grounded then lock_delay.acted(state, book) end
  piece.put(state, shape, state.x + dx, state.y)
  state.kick = NO_KICK
  return true
end

---@param game hotdeck.Game
---@param state tetris.State
---@param book tetris.Rulebook
---@param direction "cw"|"ccw"
function piece.turn(game, state, book, direction)
  -- With the budget spent, being lifted and falling again would put off the lock for ever.
  local to, x, y, kick = rotation.try(state, book, direction, not lock_delay.is_spent(state, book))
  if not (to and x and y and kick) then return end
  if state.grounded then lock_delay.acted(state, book) end
  state.rotation, state.kick = to, kick
  local shape = piece.shape(state, book)
  piece.put(state, shape, x, y)
  lock_delay.reached(state, book, y + shape.bottom)
  if game.watched then events.quiet(game, "turn", { direction = direction, kick = kick }) end
end

return piece
