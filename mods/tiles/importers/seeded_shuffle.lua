-- The original game's shuffle, to the bit. Its generator is xorshift128+, on 64-bit words held as two halves.

local bxor, bor, lshift, rshift = bit.bxor, bit.bor, bit.lshift, bit.rshift

local HALF = 2 ^ 32

local function shift_left(high, low, by)
  return bor(lshift(high, by), rshift(low, 32 - by)), lshift(low, by)
end

local function shift_right(high, low, by)
  return rshift(high, by), bor(rshift(low, by), lshift(high, 32 - by))
end

--- Returns a function that draws the next number from 0 up to 1.
local function generator(a_high, a_low, b_high, b_low)
  return function()
    local sum_low = a_low % HALF + b_low % HALF
    local sum_high = (a_high + b_high + math.floor(sum_low / HALF)) % HALF
    local top_52_bits = sum_high * 2 ^ 20 + math.floor(sum_low % HALF / 2 ^ 12)

    local t_high, t_low = shift_left(a_high, a_low, 23)
    t_high, t_low = bxor(a_high, t_high), bxor(a_low, t_low)
    local u_high, u_low = shift_right(t_high, t_low, 18)
    local v_high, v_low = shift_right(b_high, b_low, 5)
    a_high, a_low, b_high, b_low = b_high, b_low, bxor(t_high, b_high, u_high, v_high), bxor(t_low, b_low, u_low, v_low)
    return top_52_bits / 2 ^ 52
  end
end

--- A shuffled copy of a list.
---@generic T
---@param list T[]
---@param seed integer[] four 32-bit words, high first
---@return T[]
return function(list, seed)
  local draw, left, shuffled = generator(unpack(seed)), { unpack(list) }, {}
  draw()
  for last = #left, 1, -1 do
    local chosen = math.floor(draw() * last) + 1
    shuffled[#shuffled + 1], left[chosen] = left[chosen], left[last]
  end
  return shuffled
end
