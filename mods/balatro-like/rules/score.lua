local run = require "rules.run"

--- The chips and mult of the hand that is being scored: what scripts get as event.score.
---@class poker.Score
---@field chips number
---@field mult number
---@field game hotdeck.Game
---@field card? hotdeck.Object whose modifiers are scoring
local Score = {}
Score.__index = Score

---@param game hotdeck.Game
---@param chips number
---@param mult number
---@return poker.Score
function Score.new(game, chips, mult)
  return setmetatable({ game = game, chips = chips, mult = mult, card = false }, Score)
end

local function need_number(method, amount)
  if type(amount) ~= "number" or amount ~= amount then
    error(("%s needs a number, not %s"):format(method, tostring(amount)), 3)
  end
end

local function show(score, method, amount, text)
  score.game:emit("scored", {
    card = run.actor(score.game, score.card), [method] = amount, chips = score.chips, mult = score.mult, text = text,
  })
end

---@param amount number
function Score:add_chips(amount)
  need_number("add_chips", amount)
  if amount == 0 then return end
  self.chips = self.chips + amount
  show(self, "add_chips", amount, (amount > 0 and "+" or "") .. amount .. " Chips")
end

---@param amount number
function Score:add_mult(amount)
  need_number("add_mult", amount)
  if amount == 0 then return end
  self.mult = self.mult + amount
  show(self, "add_mult", amount, (amount > 0 and "+" or "") .. amount .. " Mult")
end

---@param amount number
function Score:times_mult(amount)
  need_number("times_mult", amount)
  if amount == 1 then return end
  self.mult = self.mult * amount
  show(self, "times_mult", amount, "x" .. amount .. " Mult")
end

--- Mult keeps its fraction until here: this is the only rounding.
---@return number
function Score:points()
  return math.floor(self.chips * self.mult)
end

return Score
