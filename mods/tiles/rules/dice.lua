-- Random numbers from a seed alone. After an edit, the board is dealt again where game:random may not be used.

---@class tiles.Dice
---@field private last integer
local Dice = { LARGEST_SEED = 2147483646 }
Dice.__index = Dice

local MODULUS, MULTIPLIER = 2147483647, 48271 -- Park and Miller's, whose products are exact in a Lua number

---@param seed integer from 1 to LARGEST_SEED
---@return tiles.Dice
function Dice.new(seed)
  return setmetatable({ last = seed }, Dice)
end

--- A number between 0 and 1.
---@return number
function Dice:float()
  local drawn = self.last * MULTIPLIER % MODULUS
  self.last = drawn
  return drawn / MODULUS
end

--- A whole number from 1 to `n`.
---@param n integer
---@return integer
function Dice:roll(n)
  return math.floor(self:float() * n) + 1
end

--- Shuffles a list in place.
---@param list any[]
function Dice:shuffle(list)
  for i = #list, 2, -1 do
    local j = self:roll(i)
    list[i], list[j] = list[j], list[i]
  end
end

return Dice
