--- The scoring of the modern game, for rulesets to share.
local guideline = {}

local LAST_KICK = 4
-- The corners of the T's box, as column and row, clockwise from the top left. It points between two neighbours.
local CORNERS = { { 1, 1 }, { 3, 1 }, { 3, 3 }, { 1, 3 } }
local FIRST_FRONT_CORNER = { ["0"] = 1, R = 2, ["2"] = 3, L = 4 }

--- The three-corner rule.
---@type tetris.SpinJudge
function guideline.t_spin(kind, state, kick, solid)
  if kind ~= "T" then return "none" end
  local front, back = 0, 0
  for step = 0, 3 do
    local corner = CORNERS[(FIRST_FRONT_CORNER[state] + step - 1) % 4 + 1]
    if solid(corner[1], corner[2]) then
      if step < 2 then front = front + 1 else back = back + 1 end
    end
  end
  if front + back < 3 then return "none" end
  return (front == 2 or kick == LAST_KICK and (state == "R" or state == "L")) and "full" or "mini"
end

---@param lock tetris.Lock
---@return boolean
function guideline.is_difficult(lock)
  return lock.lines >= 4 or lock.spin ~= "none"
end

--- Reads a list of points that starts at no lines. Its last entry serves for any more.
---@param list integer[]|false|nil
---@param lines integer
---@return integer
function guideline.for_lines(list, lines)
  return list and list[math.min(lines + 1, #list)] or 0
end

--- What `score` reads from a ruleset's points, and the type of each. One that is left out pays nothing.
guideline.POINTS = {
  plain = "list", mini = "list", full = "list", perfect = "list",
  back_to_back = "number", back_to_back_perfect = "number", combo = "number",
}

---@param lock tetris.Lock
---@param points table as in rulesets/srs.lua
---@return number
function guideline.score(lock, points)
  local total = guideline.for_lines(points[lock.spin == "none" and "plain" or lock.spin], lock.lines)
  if lock.back_to_back then total = total * (points.back_to_back or 1) end
  if lock.combo > 0 then total = total + (points.combo or 0) * lock.combo end
  if lock.perfect then
    local chained = lock.back_to_back and lock.lines >= 4 and points.back_to_back_perfect
    total = total + (chained or guideline.for_lines(points.perfect, lock.lines))
  end
  return total * lock.level
end

return guideline
