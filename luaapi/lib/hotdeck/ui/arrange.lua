-- Where each card of a hand, a row, a pile or a grid lies.
local face = require "hotdeck.ui.face"

local arrange = {}

local GAP, FAN_STEP, FAN_SPREAD, FAN_SAG = 12, 0.055, 0.36, 0.09

---@class hotdeck.ui.Area
---@field x number
---@field y number
---@field w number
---@field h number
---@field flipped? boolean a hand that hangs from the top
---@field columns? integer of a grid

---@alias hotdeck.ui.Arrangement fun(area: hotdeck.ui.Area, index: integer, count: integer): hotdeck.ui.Spot

---@class hotdeck.ui.Spot
---@field x number the card's middle
---@field y number
---@field scale number
---@field angle number

local function spread(area, index, count, scale, pitch)
  pitch = math.min(pitch, (area.w - face.WIDTH * scale) / math.max(1, count - 1))
  return { x = area.x + area.w / 2 + (index - (count + 1) / 2) * pitch, y = area.y + area.h / 2, scale = scale,
    angle = 0 }
end

local function scale_in(area) return math.min(area.h / face.HEIGHT, area.w / face.WIDTH) end

---Side by side, overlapping when there are too many.
---@type hotdeck.ui.Arrangement
function arrange.row(area, index, count)
  local scale = scale_in(area)
  return spread(area, index, count, scale, face.WIDTH * scale + GAP)
end

---A fan. An area that is `flipped` hangs from the top.
---@type hotdeck.ui.Arrangement
function arrange.hand(area, index, count)
  local scale, side = scale_in(area), area.flipped and -1 or 1
  local spot = spread(area, index, count, scale, face.WIDTH * scale * (area.flipped and 0.6 or 1.12))
  local turn = (index - (count + 1) / 2) * math.min(FAN_STEP, FAN_SPREAD / count)
  spot.angle, spot.y = turn * side, spot.y + side * area.h * FAN_SAG * (turn / (FAN_SPREAD / 2)) ^ 2
  return spot
end

---@type hotdeck.ui.Arrangement
function arrange.pile(area)
  return spread(area, 1, 1, scale_in(area), 0)
end

---Slot `index` of `count`, in lines of the area's `columns`.
---@type hotdeck.ui.Arrangement
function arrange.grid(area, index, count)
  local columns = math.max(1, area.columns or count)
  local lines = math.max(1, math.ceil(count / columns))
  local w, h = area.w / columns, (area.h + GAP) / lines - GAP
  local scale = math.max(0.05, math.min(h / face.HEIGHT, w * 0.92 / face.WIDTH))
  local line = { x = area.x, y = area.y + math.floor((index - 1) / columns) * (h + GAP), w = area.w, h = h }
  return spread(line, (index - 1) % columns + 1, columns, scale, math.min(w, face.HEIGHT * scale + GAP / 2))
end

return arrange
