-- Where things lie on the table, in design pixels.
local session = require "view.session"

---@class view.Spot
---@field x number
---@field y number
---@field scale? number of a card there

---@class view.Side
---@field portrait view.Spot
---@field hand view.Spot the middle of a row, or the top of a column
---@field area view.Spot where a play starts
---@field words view.Spot where an answer shows
---@field inward integer the way in which a play grows: 1 is to the right, and 0 both ways

local places = {
  HAND_STEP = 30, COLUMN_STEP = 13, LIFT = 24,
  deck = { x = 640, y = 300, scale = 0.75 },
  bottom = { x = 640, y = 52, scale = 0.46 },
  bottom_shown = { x = 640, y = 280, scale = 0.9 },
}

-- In the order of play: the window's own seat, its right and its left.
local SIDES = {
  {
    portrait = { x = 110, y = 580 }, hand = { x = 640, y = 624, scale = 1 },
    area = { x = 640, y = 440, scale = 0.75 }, words = { x = 640, y = 470 }, inward = 0,
  },
  {
    portrait = { x = 1198, y = 220 }, hand = { x = 1086, y = 212, scale = 0.5 },
    area = { x = 986, y = 250, scale = 0.75 }, words = { x = 940, y = 250 }, inward = -1,
  },
  {
    portrait = { x = 82, y = 220 }, hand = { x = 194, y = 212, scale = 0.5 },
    area = { x = 294, y = 250, scale = 0.75 }, words = { x = 340, y = 250 }, inward = 1,
  },
}

---@param seat integer
---@return view.Side
function places.side(seat) return SIDES[(seat - session.view.seat) % #SIDES + 1] end

---The middle of one of some cards in a row that is centred on a point.
---@param x number
---@param step number
---@param index integer
---@param count integer
---@return number
function places.along(x, step, index, count) return x + step * (index - (count + 1) / 2) end

return places
