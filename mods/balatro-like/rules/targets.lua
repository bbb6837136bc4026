local huge = require "rules.huge"

--- The score that an ante asks for, before its blinds multiply it.
local targets = {}

local BEFORE_THE_FIRST = 100
local BY_PACE = {
  { 300, 800, 2000, 5000, 11000, 20000, 35000, 50000 },
  { 300, 900, 2600, 8000, 20000, 36000, 60000, 100000 },
  { 300, 1000, 3200, 9000, 25000, 60000, 110000, 200000 },
}
local ROUNDING_SLACK = 1e-9

--- last x (1.6 + (0.75n) ^ (1 + 0.2n)) ^ n, cut to two digits. It works in logarithms, which do not overflow.
local function endless(last, n)
  local surge = (1 + 0.2 * n) * math.log10(0.75 * n)
  local step = surge > 100 and surge or math.log10(1.6 + 10 ^ surge)
  local exponent, fraction = math.modf(math.log10(last) + n * step)
  return huge.new(math.floor(10 ^ (fraction + 1) + ROUNDING_SLACK), exponent - 1)
end

---@param ante integer
---@param pace number from 1 to 3
---@return poker.Huge
function targets.of_ante(ante, pace)
  local listed = BY_PACE[math.max(1, math.min(math.floor(pace), #BY_PACE))]
  if ante < 1 then return BEFORE_THE_FIRST end
  return listed[ante] or endless(listed[#listed], ante - #listed)
end

return targets
