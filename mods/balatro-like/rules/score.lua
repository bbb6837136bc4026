local huge = require "rules.huge"
local run = require "rules.run"

--- The chips and mult of the hand that is being scored: what scripts get as event.score.
---@class poker.Score
---@field chips poker.Huge
---@field mult poker.Huge
---@field game hotdeck.Game
---@field card? hotdeck.Object whose modifiers are scoring
local Score = {}
Score.__index = Score

function Score.__newindex(_, key)
  error(("a score has no %q: use add_chips, add_mult or times_mult"):format(tostring(key)), 2)
end

---@param game hotdeck.Game
---@param chips number
---@param mult number
---@return poker.Score
function Score.new(game, chips, mult)
  return setmetatable({ game = game, chips = chips, mult = mult, card = false }, Score)
end

local function need_number(method, amount)
  if type(amount) == "number" and amount - amount == 0 then return end
  local got = type(amount) == "string" and ("the string %q"):format(amount) or tostring(amount)
  error(("%s needs a finite number, not %s: write event.score:%s(4)"):format(method, got, method), 3)
end

local function show(score, method, amount, prefix, suffix)
  local game = score.game
  if not game.watched then return end
  game:emit("scored", {
    card = run.actor(game, score.card), [method] = amount, chips = score.chips, mult = score.mult,
    text = (amount < 0 and prefix == "+" and "" or prefix) .. huge.format(amount) .. suffix,
  })
end

---@param amount number
function Score:add_chips(amount)
  need_number("add_chips", amount)
  self.chips = huge.add(self.chips, amount)
  if amount ~= 0 then show(self, "add_chips", amount, "+", " Chips") end
end

---@param amount number
function Score:add_mult(amount)
  need_number("add_mult", amount)
  self.mult = huge.add(self.mult, amount)
  if amount ~= 0 then show(self, "add_mult", amount, "+", " Mult") end
end

---@param amount number
function Score:times_mult(amount)
  need_number("times_mult", amount)
  self.mult = huge.times(self.mult, amount)
  if amount ~= 1 then show(self, "times_mult", amount, "x", " Mult") end
end

--- Replaces both figures.
---@param chips poker.Huge
---@param mult poker.Huge
function Score:set(chips, mult)
  self.chips, self.mult = chips, mult
  local text = huge.format(chips) .. " x " .. huge.format(mult)
  self.game:emit("scored", { card = run.actor(self.game), set = true, chips = chips, mult = mult, text = text })
end

--- Mult keeps its fraction until here: this is the only rounding.
---@return poker.Huge
function Score:points()
  return huge.floor(huge.times(self.chips, self.mult))
end

return Score
