--- Scores and targets, which in endless play outgrow a Lua number. One is a plain number until it nears that limit.
--- The view uses this too.
local huge = {}

---@alias poker.Huge number|{ mantissa: number, exponent: number }

local LIMIT_EXPONENT = 300
local LIMIT = 10 ^ LIMIT_EXPONENT
local DIGITS_KEPT = 17 -- an addend that is smaller by more powers of ten changes nothing
local LONGEST_IN_FULL = 1e11

local function split(n)
  if type(n) == "table" then return n.mantissa, n.exponent end
  if n == 0 then return 0, 0 end
  local exponent = math.floor(math.log10(math.abs(n)))
  local digits = n / 10 ^ exponent
  if math.abs(digits) >= 10 then return digits / 10, exponent + 1 end -- log10 is inexact beside a power of ten
  if math.abs(digits) < 1 then return digits * 10, exponent - 1 end
  return digits, exponent
end

--- mantissa x 10 ^ exponent.
---@param mantissa number
---@param exponent number
---@return poker.Huge
function huge.new(mantissa, exponent)
  local digits, shift = split(mantissa)
  if digits == 0 then return 0 end
  if exponent + shift >= LIMIT_EXPONENT then return { mantissa = digits, exponent = exponent + shift } end
  return exponent < LIMIT_EXPONENT and mantissa * 10 ^ exponent or digits * 10 ^ (exponent + shift)
end

---@param a poker.Huge
---@param b poker.Huge
---@return poker.Huge
function huge.times(a, b)
  local product = type(a) == "number" and type(b) == "number" and a * b
  if product and product < LIMIT and product > -LIMIT then return product end
  local a_digits, a_exponent = split(a)
  local b_digits, b_exponent = split(b)
  return huge.new(a_digits * b_digits, a_exponent + b_exponent)
end

---@param a poker.Huge
---@param b poker.Huge
---@return poker.Huge
function huge.add(a, b)
  local sum = type(a) == "number" and type(b) == "number" and a + b
  if sum and sum < LIMIT and sum > -LIMIT then return sum end
  local a_digits, a_exponent = split(a)
  local b_digits, b_exponent = split(b)
  if b_exponent > a_exponent then return huge.add(b, a) end
  if a_exponent - b_exponent > DIGITS_KEPT then return huge.new(a_digits, a_exponent) end
  return huge.new(a_digits + b_digits * 10 ^ (b_exponent - a_exponent), a_exponent)
end

--- Whether a >= b.
---@param a poker.Huge
---@param b poker.Huge
---@return boolean
function huge.at_least(a, b)
  if type(a) == "number" and type(b) == "number" then return a >= b end
  return split(huge.add(a, huge.times(b, -1))) >= 0
end

--- a / b as a plain number, which may be infinite.
---@param a poker.Huge
---@param b poker.Huge
---@return number
function huge.ratio(a, b)
  if type(a) == "number" and type(b) == "number" then return a / b end
  local a_digits, a_exponent = split(a)
  local b_digits, b_exponent = split(b)
  if a_digits == 0 then return 0 end
  return a_digits / b_digits * 10 ^ (a_exponent - b_exponent)
end

---@param n poker.Huge
---@return poker.Huge
function huge.floor(n)
  return type(n) == "number" and math.floor(n) or n
end

--- "7.5", "1,234,567" or "1.234e15". It rounds toward zero, so a score never looks as if it had reached a target.
---@param n poker.Huge
---@return string
function huge.format(n)
  if type(n) == "number" and math.abs(n) < LONGEST_IN_FULL then
    local whole, fraction = ("%.6f"):format(math.abs(n)):match("(%d+)(%.%d%d)")
    local grouped = whole:reverse():gsub("(%d%d%d)", "%1,"):gsub(",$", ""):reverse()
    return (n < 0 and "-" or "") .. grouped .. (#whole > 3 and "" or fraction:gsub("%.?0*$", ""))
  end
  local digits, exponent = split(n)
  local shown, carry = ("%.9e"):format(digits):match("^(%-?%d%.%d%d%d)%d*e(.*)")
  return ("%se%.0f"):format(shown:gsub("%.?0*$", ""), exponent + tonumber(carry))
end

return huge
