--- One tick, in its order: hold, shift, turn, drop, lock.
local auto_shift = require "rules.auto_shift"
local events = require "rules.events"
local gravity = require "rules.gravity"
local input = require "rules.input"
local lock = require "rules.lock"
local lock_delay = require "rules.lock_delay"
local piece = require "rules.piece"
local queue = require "rules.queue"
local rulebook = require "rules.rulebook"

local frame = { RATE = 60 }

local function hold(game, state, book)
  if state.holds >= book.holds then return end
  local incoming = book.pieces[state.held] and state.held or queue.take(game, state, book)
  state.held, state.holds = state.kind, state.holds + 1
  events.quiet(game, "hold", { kind = state.held })
  piece.spawn(game, state, book, incoming)
end

local function hard_drop(game, state, book)
  local rows = piece.fall(state, book)
  state.score = state.score + rows * (book.points.hard_drop or 0)
  if game.watched then events.piece(game, "hard_drop", state, piece.shape(state, book), rows) end
end

--- Returns whether the piece is to lock.
local function drop(game, state, book, held, before)
  if held.hard and not before.hard and book.hard_drop then
    hard_drop(game, state, book)
    return true
  end
  if gravity.pull(state, book, held.soft) and book.lock == "none" then return true end
  return state.grounded and (held.soft and book.soft_drop_locks or lock_delay.is_over(state, book))
end

local function steer(game, state, book, held, before, pressed)
  if held.hold and not before.hold then
    hold(game, state, book)
    if state.ending then return end
  end
  if state.direction ~= 0 then auto_shift.move(game, state, book, pressed) end
  local turn = held.cw and not before.cw and "cw" or held.ccw and not before.ccw and "ccw"
  if turn then piece.turn(game, state, book, turn) end
  if not drop(game, state, book, held, before) then return end
  lock(game, state, book)
  if state.wait == 0 and not state.ending then piece.spawn(game, state, book, queue.take(game, state, book)) end
end

--- Passes a frame with no piece: one of the entry delay, or the first after an edit took the piece's kind away.
local function await(game, state, book, held)
  state.kind, state.wait = "", math.max(0, state.wait - 1)
  if state.wait > 0 then return end
  local turn = book.initial_turn and (held.cw and "cw" or held.ccw and "ccw") or nil
  piece.spawn(game, state, book, queue.take(game, state, book), turn)
  if not state.ending then gravity.pull(state, book) end -- so that at full speed it appears on the stack
end

---@param game hotdeck.Game
---@param _ integer
---@param buttons tetris.Input
function frame.pass(game, _, buttons)
  local state, book = game.state --[[@as tetris.State]], rulebook.of(game)
  local held, before = input.buttons[buttons], input.buttons[state.buttons]
  state.frames, state.buttons = state.frames + 1, held.text
  local pressed = auto_shift.charge(state, book, held, before)
  local shape, x, y = piece.locate(state, book)
  if shape and x and y then
    if shape.picture ~= state.picture then piece.put(state, shape, x, y) end
    -- Counted before the buttons act, so that the frame which restarts the timer is not its first.
    if state.grounded then state.timer = state.timer + 1 end
    steer(game, state, book, held, before, pressed)
  else
    await(game, state, book, held)
  end
  local seconds = book.goal.seconds
  if seconds and not state.ending and state.frames >= seconds * frame.RATE then state.ending = "won" end
end

return frame
