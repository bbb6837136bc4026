--- The game as text: the stack in its pieces' letters, the falling piece as @ and its ghost as +.
local field = require "rules.field"
local frame = require "rules.frame"

local summary = {}

local FLOOR = "+" .. ("-"):rep(field.WIDTH) .. "+"

--- Minutes and seconds, as in 1:05.50.
---@param frames integer
---@return string
function summary.clock(frames)
  local seconds = frames / frame.RATE
  return ("%d:%05.2f"):format(math.floor(seconds / 60), seconds % 60)
end

local function figures(state, info)
  local goal, coming = info.goal, {}
  local limit = goal.seconds and summary.clock(goal.seconds * frame.RATE)
  for i, preview in ipairs(info.next) do coming[i] = preview.kind end
  return {
    info.ruleset.name .. ", " .. info.mode.name,
    ("score %d"):format(state.score),
    "lines " .. state.lines .. (goal.lines and " of " .. goal.lines or ""),
    "level " .. state.level .. (goal.level and " of " .. goal.level or ""),
    "time  " .. summary.clock(state.frames) .. (limit and " of " .. limit or ""),
    "next  " .. (#coming > 0 and table.concat(coming, " ") or "-"),
    info.has_hold and "hold  " .. (info.hold and info.hold.kind or "-") or nil,
  }
end

local function mark(rows, cells, character)
  for _, cell in ipairs(cells or {}) do
    local x, y = cell[1], cell[2]
    rows[y] = rows[y]:sub(1, x - 1) .. character .. rows[y]:sub(x + 1)
  end
end

---@param state tetris.State
---@param info table the rest of the view's info
---@return string
function summary.of(state, info)
  local rows, falling = {}, info.piece or {}
  local top = math.max(field.SHOWN, falling.cells and falling.cells[1][2] or 0)
  for y = 1, top do rows[y] = field.row(state.stack, y) end
  mark(rows, falling.ghost, "+")
  mark(rows, falling.cells, "@")
  local lines, beside = {}, figures(state, info)
  for y = top, 1, -1 do
    local wall, figure = y > field.SHOWN and " " or "|", beside[field.SHOWN + 1 - y]
    lines[#lines + 1] = wall .. rows[y] .. (figure and wall .. "  " .. figure or y > field.SHOWN and "" or wall)
  end
  lines[#lines + 1] = FLOOR
  return table.concat(lines, "\n")
end

return summary
