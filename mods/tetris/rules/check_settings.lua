--- Checks what the types of a ruleset's or a mode's settings cannot say.
local guideline = require "rules.guideline"
local spelling = require "hotdeck.spelling"

local check = {}

local GOALS = { "lines", "seconds", "level" }
local IS_GOAL = { lines = true, seconds = true, level = true }

local function is_amount(value)
  return type(value) == "number" and value >= 0
end

local function is_list_of_amounts(value)
  if type(value) ~= "table" then return false end
  for position, amount in pairs(value) do
    if type(position) ~= "number" or position < 1 or not is_amount(amount) then return false end
  end
  return true
end

--- A ruleset's own `score` may read anything from its points, so only the guideline's are known.
local function check_points(points, is_guideline, fail)
  for key, given in pairs(points) do
    local wanted = (key == "soft_drop" or key == "hard_drop") and "number" or is_guideline and guideline.POINTS[key]
    local slip = is_guideline and not wanted and spelling.hint(key, guideline.POINTS):match("^ %(did you mean.*")
    if slip then
      fail(("has points for the unknown %q%s"):format(key, slip), { "points", key })
    elseif given and wanted == "number" and not is_amount(given) then
      fail(("has points for a %s that are not a number from 0 up"):format(key), { "points", key })
    elseif given and wanted == "list" and not is_list_of_amounts(given) then
      fail(("has %s points that are not a list for 0, 1, 2 ... lines"):format(key), { "points", key })
    end
  end
end

---@param mode table
---@param fail hotdeck.Fail
function check.mode(mode, fail)
  for _, key in ipairs { "gravity", "soft_drop", "delay" } do
    if mode[key] ~= nil and not is_amount(mode[key]) and type(mode[key]) ~= "function" then
      fail(("has a %s that is neither a number from 0 up nor a function"):format(key), key)
    end
  end
  if mode.delay == math.huge then fail("has a delay that never ends", "delay") end
  for key, amount in pairs(mode.goal or {}) do
    if not IS_GOAL[key] then
      fail(("has the unknown goal %q%s"):format(key, spelling.hint(key, GOALS)), { "goal", key })
    elseif amount and not (is_amount(amount) and amount > 0) then
      fail(("has a goal whose %s is not a number above 0"):format(key), { "goal", key })
    end
  end
end

---@param ruleset table
---@param fail hotdeck.Fail
function check.ruleset(ruleset, fail)
  check.mode(ruleset, fail)
  if ruleset.last_level < ruleset.first_level then
    fail("has a last_level below its first_level", "last_level")
  end
  check_points(ruleset.points, ruleset.score == guideline.score, fail)
end

return check
