--- What the view is told, for its sound and effects. Text play prints only those that have words.
local shapes = require "rules.shapes"

local events = {}

local CLEARS = { "single", "double", "triple", "four lines", "five lines" }

--- Sends an event that text play keeps quiet about.
---@param game hotdeck.Game
---@param name string
---@param details table
function events.quiet(game, name, details)
  details.text = ""
  game:emit(name, details)
end

local function describe(lock)
  local words = {}
  if lock.back_to_back then words[#words + 1] = "back-to-back" end
  if lock.spin == "mini" then words[#words + 1] = "mini" end
  if lock.spin ~= "none" then words[#words + 1] = lock.kind .. "-spin" end
  if lock.lines > 0 then words[#words + 1] = CLEARS[lock.lines] or lock.lines .. " lines" end
  return table.concat(words, " ") .. (lock.combo > 0 and ", combo " .. lock.combo or "")
    .. (lock.perfect and ", perfect clear" or "")
end

---@param game hotdeck.Game
---@param name "hard_drop"|"lock"
---@param state tetris.State
---@param shape tetris.Shape
---@param distance? integer
function events.piece(game, name, state, shape, distance)
  events.quiet(game, name, { kind = state.kind, cells = shapes.cells_at(shape, state.x, state.y), distance = distance })
end

--- Tells of all that a lock earned.
---@param game hotdeck.Game
---@param lock tetris.Lock
---@param rows table[] that it cleared
---@param points integer
---@param delay integer
function events.scored(game, lock, rows, points, delay)
  local text = ("%s: %d"):format(describe(lock), points)
  if lock.spin ~= "none" then
    game:emit("spin", {
      kind = lock.kind, spin = lock.spin, lines = lock.lines, points = points, text = lock.lines == 0 and text or "",
    })
  end
  if lock.lines == 0 then return end
  game:emit("clear", { rows = rows, lines = lock.lines, spin = lock.spin, points = points, delay = delay, text = text })
  if lock.combo > 0 then events.quiet(game, "combo", { count = lock.combo }) end
  if lock.back_to_back then events.quiet(game, "back_to_back", {}) end
  if lock.perfect then events.quiet(game, "perfect_clear", {}) end
end

return events
