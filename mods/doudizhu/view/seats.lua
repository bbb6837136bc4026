-- Each seat's portrait, role, score and count of cards, and what it has said.
local art = require "view.art"
local locale = require "hotdeck.locale"
local look = require "view.look"
local places = require "view.places"
local session = require "view.session"
local shown = require "view.shown"

local T = locale.text

local seats = {}

local FEW_CARDS = 2

---@param role string
---@return string
function seats.role_name(role) return role == "landlord" and T "Landlord" or T "Peasant" end

---A score with its sign, and the colour for it.
---@param score integer
---@return string text
---@return number[] colour
function seats.signed(score)
  if score == 0 then return "0", look.text end
  return ("%+d"):format(score), score > 0 and look.gain or look.loss
end

---What a seat's play area says, if it holds no cards.
---@param number integer
---@return string?
---@return number[]? colour
function seats.answer(number)
  local now = shown.now
  local seat = now.seats[number]
  if now.turn == number or now.outcome then return nil end
  if seat.latest and #seat.latest.cards == 0 then return T "Pass", look.text end
  if now.phase ~= "bidding" or not seat.bid then return nil end
  if seat.bid == 0 then return T "No bid", look.text end
  return T("Bid {amount}", { amount = seat.bid }), look.gold
end

local function draw_plate(number, seat, x, y)
  if shown.now.turn == number then
    look.ink(look.gold, 0.8 + 0.2 * math.sin(5 * love.timer.getTime()))
    art.draw("effects/glow", x, y, 3.4)
  end
  look.box(x, y + 84, 116, 62, look.panel, look.edge)
  art.portrait(number, seat.role, x, y, 1)
  if seat.role then
    look.tag(seats.role_name(seat.role), x, y + 48, 16, seat.role == "landlord" and look.red or look.blue, look.edge)
  end
  look.ink(look.text)
  look.write(session.name(number), x, y + 75, 19, 104)
  local score, colour = seats.signed(seat.score)
  look.ink(colour)
  look.write(score, x, y + 99, 22, 104)
end

local function draw_thinking(spot)
  for dot = 1, 3 do
    look.ink(look.text, 0.55 + 0.35 * math.sin(6 * love.timer.getTime() - dot))
    love.graphics.circle("fill", places.along(spot.x, 22, dot, 3), spot.y, 6, 20)
  end
end

function seats.draw()
  local now = shown.now
  for number, seat in ipairs(now.seats) do
    local side = places.side(number)
    draw_plate(number, seat, side.portrait.x, side.portrait.y)
    if side.inward ~= 0 and seat.count > 0 and not now.outcome then
      local alarm = seat.count <= FEW_CARDS and now.phase == "playing"
      local below = side.hand.y + places.COLUMN_STEP * (seat.count - 1) + 62
      look.tag(tostring(seat.count), side.hand.x, below, 20, alarm and look.red or look.panel, look.edge)
    end
    local answer, colour = seats.answer(number)
    if answer and colour then look.headline(answer, side.words.x, side.words.y, 36, colour) end
    if now.turn == number and (number ~= session.view.seat or session.view.spectator) then draw_thinking(side.words) end
  end
end

return seats
