-- What is drawn above the cards: arrows, words that float away, and a card that has just been played.
local face = require "hotdeck.ui.face"

local FLOAT_LIFE, ARROW_LIFE, RISE, LINKS = 1.3, 1, 66, 16
local SPOTLIGHT_LIFE, SPOTLIGHT_FADE, SPOTLIGHT_SCALE, MOST_LIT = 1.7, 0.15, 1.4, 3

---@class hotdeck.ui.Marks
---@field list table[]
---@field lit { card: hotdeck.Card, age: number, x: number, y: number }[] the cards in the spotlight
local Marks = {}
Marks.__index = Marks

---@return hotdeck.ui.Marks
function Marks.new() return setmetatable({ list = {}, lit = {} }, Marks) end

---Draws an arching arrow.
---@param from { x: number, y: number }
---@param to { x: number, y: number }
---@param colour number[]
---@param time? number makes it flow
function Marks.arrow(from, to, colour, time)
  local length = math.sqrt((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2)
  if length < 30 then return end
  local bend_x, bend_y = from.x + (to.x - from.x) * 0.3, math.min(from.y, to.y) - math.abs(to.x - from.x) * 0.25
  bend_y = bend_y + math.abs(to.y - from.y) * 0.25
  local links = math.max(3, math.min(LINKS, math.floor(length / 24)))
  local function chevron(t, size)
    local u = 1 - t
    love.graphics.push()
    love.graphics.translate(u * u * from.x + 2 * u * t * bend_x + t * t * to.x,
      u * u * from.y + 2 * u * t * bend_y + t * t * to.y)
    love.graphics.rotate(math.atan2(u * (bend_y - from.y) + t * (to.y - bend_y),
      u * (bend_x - from.x) + t * (to.x - bend_x)))
    for pass = 1, 2 do
      local tip, s = pass == 1 and 4 or 0, size + (pass == 1 and 4 or 0)
      love.graphics.setColor(pass == 1 and { 0, 0, 0, 0.7 } or colour)
      for side = -1, 1, 2 do love.graphics.polygon("fill", tip, 0, tip - 1.5 * s, side * s * 0.8, tip - s * 1.1, 0) end
    end
    love.graphics.pop()
  end
  for link = 0, links - 2 do
    local t = (link + (time or 0) * 2 % 1) / links
    chevron(t, 6 + 7 * t)
  end
  chevron(1, 24)
end

---Floats a few words up from a point, after any that are already there.
---@param text string
---@param x number
---@param y number
---@param colour number[]
function Marks:float(text, x, y, colour)
  local age = 0
  for _, mark in ipairs(self.list) do
    if mark.x == x and mark.y == y then age = math.min(age, mark.age - FLOAT_LIFE / 2) end
  end
  table.insert(self.list, { text = text, x = x, y = y, colour = colour, age = age, life = FLOAT_LIFE })
end

---Shows an arrow for a moment.
---@param from { x: number, y: number }
---@param to { x: number, y: number }
---@param colour number[]
function Marks:flash(from, to, colour)
  table.insert(self.list, { from = from, to = to, colour = colour, age = 0, life = ARROW_LIFE })
end

---Shows a card large for a moment, beside any that came with it.
---@param card hotdeck.Card
---@param x number
---@param y number
function Marks:spotlight(card, x, y)
  if self.lit[1] and self.lit[1].age > 0 then self.lit = {} end
  if #self.lit >= MOST_LIT or self:find_lit(card) then return end
  table.insert(self.lit, { card = card, age = 0, x = x - #self.lit * (face.WIDTH + 16) * SPOTLIGHT_SCALE, y = y })
end

---@param card hotdeck.Card
---@return { x: number, y: number }? where it is in the spotlight
function Marks:find_lit(card)
  for _, lit in ipairs(self.lit) do
    if lit.card.id == card.id then return lit end
  end
end

---@param skin hotdeck.ui.Skin
function Marks:draw_spotlight(skin)
  for _, lit in ipairs(self.lit) do
    local size = math.min(1, lit.age / SPOTLIGHT_FADE, (SPOTLIGHT_LIFE - lit.age) / SPOTLIGHT_FADE)
    love.graphics.push()
    love.graphics.translate(lit.x, lit.y)
    love.graphics.scale(SPOTLIGHT_SCALE * math.max(0.02, size), SPOTLIGHT_SCALE)
    face.glow(skin.accent, 1)
    skin:draw_card(lit.card)
    love.graphics.pop()
  end
end

---@param dt number
function Marks:update(dt)
  for _, lit in ipairs(self.lit) do lit.age = lit.age + dt end
  if self.lit[1] and self.lit[1].age >= SPOTLIGHT_LIFE then self.lit = {} end
  for index = #self.list, 1, -1 do
    local mark = self.list[index]
    mark.age = mark.age + dt
    if mark.age >= mark.life then table.remove(self.list, index) end
  end
end

---@param skin hotdeck.ui.Skin
---@param width number words stay within this
function Marks:draw(skin, width)
  for _, mark in ipairs(self.list) do
    if mark.from then
      Marks.arrow(mark.from, mark.to, mark.colour, mark.age)
    elseif mark.age >= 0 then
      local part, w = mark.age / mark.life, math.min(skin.letters:width(mark.text, 22) + 22, width / 2)
      local alpha, y = math.min(1, 4 * (1 - part)), math.max(RISE + 18, mark.y + RISE / 4) - RISE * part
      local x = math.max(w / 2, math.min(width - w / 2, mark.x))
      love.graphics.setColor(0, 0, 0, 0.8 * alpha)
      love.graphics.rectangle("fill", x - w / 2, y - 16, w, 32, 16)
      love.graphics.setColor(mark.colour[1], mark.colour[2], mark.colour[3], alpha)
      skin.letters:line(mark.text, x, y, 22, w - 16)
    end
  end
end

return Marks
