--- Checks what the types of a ruleset's or a mode's settings cannot say.
local spelling = require "hotdeck.spelling"

local check = {}

local GOALS = { "lines", "seconds", "level" }
local IS_GOAL = { lines = true, seconds = true, level = true }

local function is_amount(value)
  return type(value) == "number" and value >= 0
end

---@param mode table
---@param fail hotdeck.Fail
function check.mode(mode, fail)
  for _, key in ipairs { "gravity", "soft_drop", "delay" } do
    if mode[key] ~= nil and not is_amount(mode[key]) and type(mode[key]) ~= "function" then
      fail(("has a %s that is neither a number from 0 up nor a function"):format(key), key)
    end
  end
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
  for _, key in ipairs { "soft_drop", "hard_drop" } do
    if ruleset.points[key] and not is_amount(ruleset.points[key]) then
      fail(("has points for a %s that are not a number from 0 up"):format(key), { "points", key })
    end
  end
end

return check
