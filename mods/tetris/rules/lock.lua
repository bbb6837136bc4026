--- What happens when a piece locks: rows clear, and the score, the level and the goal follow.
local events = require "rules.events"
local field = require "rules.field"
local piece = require "rules.piece"
local rulebook = require "rules.rulebook"
local shapes = require "rules.shapes"

local function judge_spin(state, book)
  if state.kick < 0 or not book.spin then return "none" end
  local function solid(column, row) return field.solid(state.stack, state.x + column - 1, state.y - row + 1) end
  local spin = book.spin(state.kind, shapes.STATES[state.rotation], state.kick, solid)
  return spin == "mini" and "mini" or spin and spin ~= "none" and "full" or "none"
end

---@return tetris.Lock
local function tally(state, book, shape, spin, lines)
  state.pieces, state.lines = state.pieces + 1, state.lines + lines
  state.combo = lines > 0 and state.combo + 1 or -1
  state.combo_lines = lines > 0 and state.combo_lines + lines or 0
  local lock = {
    kind = state.kind, row = state.y + shape.bottom, lines = lines, spin = spin, soft_rows = state.soft_rows,
    combo = state.combo, combo_lines = state.combo_lines, back_to_back = false,
    perfect = lines > 0 and state.stack == field.BLANK,
    level = state.level, new_level = state.level, start_level = state.start_level,
    total_lines = state.lines, frames = state.frames,
  }
  if lines > 0 then
    local difficult = book.difficult and book.difficult(lock) and true or false
    lock.back_to_back, state.back_to_back = difficult and state.back_to_back, difficult
  end
  if book.next_level then
    lock.new_level = math.min(math.floor(rulebook.amount(book, "next_level", lock)), book.max_level or math.huge)
  end
  return lock
end

local function has_met(goal, state)
  return goal.lines and state.lines >= goal.lines or goal.level and state.level >= goal.level
end

--- Locks the piece where it is. Unless the game ends, the next is due in `state.wait` frames.
---@param game hotdeck.Game
---@param state tetris.State
---@param book tetris.Rulebook
return function(game, state, book)
  local shape, x, y = piece.shape(state, book), state.x, state.y
  local spin, overlaps = judge_spin(state, book), not field.fits(state.stack, shape, x, y)
  state.stack = field.with(state.stack, shape, x, y, state.kind)
  if game.watched then events.piece(game, "lock", state, shape) end
  if overlaps then return piece.top_out(game, state, "block out") end
  if book.lock_out and y + shape.bottom > field.SHOWN then return piece.top_out(game, state, "lock out") end

  local rows
  state.stack, rows = field.clear(state.stack, y + shape.top, y + shape.bottom)
  local lock = tally(state, book, shape, spin, #rows)
  local points = math.floor(rulebook.amount(book, "score", lock, book.points))
  state.score, state.level = state.score + points, lock.new_level
  state.kind, state.holds, state.wait = "", 0, math.floor(rulebook.amount(book, "delay", lock))
  if game.watched then events.scored(game, lock, rows, points, state.wait) end
  if math.floor(state.level / book.section) > math.floor(lock.level / book.section) then
    game:emit("level", { level = state.level, text = "level " .. state.level })
  end
  if has_met(book.goal, state) then state.ending = "won" end
end
