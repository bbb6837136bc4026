-- Puts every card of what is shown in its place.
local art = require "view.art"
local cards = require "rules.cards"
local places = require "view.places"
local selection = require "view.selection"
local session = require "view.session"
local shown = require "view.shown"
local sprites = require "view.sprites"

local layout = { BOTTOM_CARDS = 3 }

local PLAY_ROW, LEFT_OVER_ROW, ROW_STEP = 12, 7, 62
local CARDS_A_LAYER = 6 -- of the deck's thickness
local SWEPT, POINTED = { 0.72, 0.78, 0.9 }, { 1, 0.88, 0.55 }

local function put_middle(now)
  for layer = 1, math.ceil(now.deck / CARDS_A_LAYER) do
    sprites.put("deck " .. layer, art.BACK, places.deck.x, places.deck.y - 1.5 * layer, places.deck.scale)
  end
  if now.deck == #cards.deck then return end
  local spot = now.showing_bottom and places.bottom_shown or places.bottom
  for index = 1, layout.BOTTOM_CARDS do
    local x = places.along(spot.x, (art.CARD_WIDTH + 12) * spot.scale, index, layout.BOTTOM_CARDS)
    local image = now.bottom and art.face(now.bottom[index]) or art.BACK
    sprites.put("bottom " .. index, image, x, spot.y, spot.scale, now.phase == "dealing" and places.deck or nil)
  end
end

-- Where a card that joins a hand comes from. When the table is first seen, cards are simply there.
local function source(now)
  return now.phase == "dealing" and places.deck or now.showing_bottom and places.bottom_shown or nil
end

local function put_backs(now, seat)
  local side, count = places.side(seat), now.seats[seat].count
  for index = 1, count do
    local x, y = side.hand.x, side.hand.y + places.COLUMN_STEP * (index - 1)
    if side.inward == 0 then x, y = places.along(x, places.HAND_STEP, index, count), side.hand.y end
    sprites.put(side.inward .. " back " .. index, art.BACK, x, y, side.hand.scale, source(now))
  end
end

local function put_hand(now, hand)
  local spot = places.side(session.view.seat).hand
  for index, id in ipairs(hand) do
    local x = places.along(spot.x, places.HAND_STEP, index, #hand)
    local y = spot.y - (selection.has(id) and places.LIFT or 0)
    local sprite = sprites.put(id, art.face(id), x, y, spot.scale, source(now))
    sprite.tint = selection.sweeps(index) and SWEPT or selection.cursor == index and POINTED or nil
  end
end

local function put_rows(ids, side, spot, length)
  local step = places.HAND_STEP * spot.scale
  for index, id in ipairs(ids) do
    local row = math.floor((index - 1) / length)
    local count = math.min(length, #ids - row * length)
    local x = places.along(spot.x + side.inward * step * (count - 1) / 2, step, index - row * length, count)
    sprites.put(id, art.face(id), x, spot.y + row * ROW_STEP * spot.scale, spot.scale, side.hand)
  end
end

-- A play reads best with its trios or its four first, and what is attached after them.
local function core_first(ids)
  local counts, sorted = {}, { unpack(ids) }
  for _, id in ipairs(ids) do counts[cards.by_id[id].rank] = (counts[cards.by_id[id].rank] or 0) + 1 end
  table.sort(sorted, function(a, b)
    a, b = cards.by_id[a], cards.by_id[b]
    if counts[a.rank] ~= counts[b.rank] then return counts[a.rank] > counts[b.rank] end
    return a.order < b.order
  end)
  return sorted
end

local function put_seat(now, seat)
  local side, latest = places.side(seat), now.seats[seat].latest
  local left_over = now.outcome and now.outcome.hands[seat]
  if latest and now.turn ~= seat and not (left_over and left_over[1]) then
    put_rows(core_first(latest.cards), side, side.area, side.inward == 0 and #latest.cards or PLAY_ROW)
  end
  if side.inward == 0 and (left_over or now.hand) then
    put_hand(now, left_over or now.hand)
  elseif left_over then
    put_rows(left_over, side, { x = side.hand.x + 8 * side.inward, y = side.hand.y, scale = 0.66 }, LEFT_OVER_ROW)
  else
    put_backs(now, seat)
  end
end

---@param dt number
function layout.update(dt)
  local now = shown.now
  sprites.begin(dt)
  for after = #now.seats - 1, 0, -1 do put_seat(now, (session.view.seat + after - 1) % #now.seats + 1) end
  put_middle(now)
end

return layout
