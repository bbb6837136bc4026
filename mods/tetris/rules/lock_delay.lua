--- When a piece that has landed locks. `state.timer` counts its frames on the ground, and `state.spent` its restarts.
local lock_delay = {}

local HAS_BUDGET = { move = true, guideline = true }

--- Whether moves and turns have stopped buying time.
---@param state tetris.State
---@param book tetris.Rulebook
---@return boolean
function lock_delay.is_spent(state, book)
  return HAS_BUDGET[book.lock] == true and state.spent >= book.lock_budget
end

--- Follows a successful move or turn of a piece that was on the ground.
---@param state tetris.State
---@param book tetris.Rulebook
function lock_delay.acted(state, book)
  if HAS_BUDGET[book.lock] and state.spent < book.lock_budget then state.timer, state.spent = 0, state.spent + 1 end
end

--- Follows anything that may have taken a piece lower than it has been.
---@param state tetris.State
---@param book tetris.Rulebook
---@param row integer of its lowest cell
function lock_delay.reached(state, book, row)
  if row >= state.lowest then return end
  state.lowest = row
  if book.lock == "guideline" then state.spent = 0 end
end

--- Whether the piece is to lock, if it is on the ground.
---@param state tetris.State
---@param book tetris.Rulebook
---@return boolean
function lock_delay.is_over(state, book)
  local policy = book.lock
  if policy == "none" then return false end
  return state.timer >= book.lock_delay or policy == "guideline" and state.spent >= book.lock_budget
end

--- How much of the delay has passed, from 0 to 1.
---@param state tetris.State
---@param book tetris.Rulebook
---@return number
function lock_delay.progress(state, book)
  if book.lock == "none" or book.lock_delay == 0 then return 0 end
  return math.min(1, state.timer / book.lock_delay)
end

return lock_delay
