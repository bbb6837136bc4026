--- Falling, by itself or with soft drop.
local piece = require "rules.piece"
local rulebook = require "rules.rulebook"

local gravity = {}

local MAX_ROWS_A_FRAME = 20
-- A row, in the whole units that `state.fall` counts: sums of 1/60 would fall short, and differ between machines.
local ROW = 2 ^ 30

--- Rows a frame.
---@param book tetris.Rulebook
---@param level integer
---@param soft? boolean
---@return number
function gravity.speed(book, level, soft)
  local speed = rulebook.amount(book, "gravity", level)
  if soft then speed = math.max(speed, rulebook.amount(book, "soft_drop", speed)) end
  return math.min(speed, MAX_ROWS_A_FRAME)
end

local function work_out_pull(book, level)
  book.pulls[level] = {
    plain = math.ceil(gravity.speed(book, level) * ROW), soft = math.ceil(gravity.speed(book, level, true) * ROW),
  }
  return book.pulls[level]
end

--- Passes one frame.
---@param state tetris.State
---@param book tetris.Rulebook
---@param soft? boolean
---@return boolean failed a fall was due, and there was no room
function gravity.pull(state, book, soft)
  local pull = book.pulls[state.level] or work_out_pull(book, state.level)
  local fall = state.fall + (soft and pull.soft or pull.plain)
  if fall < ROW then
    state.fall = fall
    return false
  end
  state.fall = fall % ROW
  local rows = piece.fall(state, book, (fall - state.fall) / ROW)
  if soft then
    state.soft_rows, state.score = state.soft_rows + rows, state.score + rows * (book.points.soft_drop or 0)
  end
  return rows == 0
end

return gravity
