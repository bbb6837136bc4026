-- The cards of a view as sprites in their places. It follows each card from one view to the next.
local Sprite = require "hotdeck.ui.sprite"
local arrange = require "hotdeck.ui.arrange"
local offers = require "hotdeck.ui.offers"

local PILE_DEPTH, LEAVING_TIME = 2, 0.5
local SIDEWAYS_SCALE = 0.75 -- keeps a turned card clear of its neighbours
local TUCK_X, TUCK_Y, TUCK_SCALE = 30, -16, 0.9

---@class hotdeck.ui.Board
---@field places hotdeck.ui.ZonePlace[]
---@field sprites hotdeck.ui.Sprite[] bottom first
---@field leaving hotdeck.ui.Sprite[]
---@field by_address table<string, hotdeck.ui.Sprite>
---@field private by_key table<any, hotdeck.ui.Sprite>
local Board = {}
Board.__index = Board

---@return hotdeck.ui.Board
function Board.new()
  return setmetatable({ places = {}, sprites = {}, leaving = {}, by_address = {}, by_key = {} }, Board)
end

---@param name? string a zone's, or with `grid` a grid's
---@param seat? integer
---@param grid? boolean
---@return hotdeck.ui.ZonePlace?
function Board:place(name, seat, grid)
  for _, place in ipairs(self.places) do
    if place.name == name and place.seat == seat and not place.slots == not grid then return place end
  end
end

local function spot_in(place, index, count)
  return (arrange[place.as] or place.as)(place, index, count)
end

-- A visible card is known by its id, and a hidden one by its slot or else its position.
local function entry_of(zone, position)
  local card = zone.cards[position]
  local address = offers.address { zone = zone.name, seat = zone.seat, position = position }
  local key = card.id or card.grid and ("%s %d slot %d"):format(card.grid, zone.seat or 0, card.slot) or address
  return { card = card, zone = zone.name, seat = zone.seat, address = address, key = key }
end

local function lay_zone(self, zone, laid, attached)
  local place, loose = self:place(zone.name, zone.seat), {}
  local first = place and place.as == "pile" and math.max(1, #zone.cards - PILE_DEPTH + 1) or 1
  for position = first, #zone.cards do
    local entry = entry_of(zone, position)
    local grid = entry.card.grid and self:place(entry.card.grid, zone.seat, true)
    if entry.card.host then
      attached[#attached + 1] = entry
    elseif grid then
      entry.place, entry.spot = grid, spot_in(grid, entry.card.slot, grid.slots)
      laid[#laid + 1] = entry
    elseif place then
      loose[#loose + 1] = entry
    end
  end
  if place then place.count = #loose end
  for index, entry in ipairs(loose) do
    local free = entry.card.spot
    entry.place, entry.spot = place, spot_in(place, index, #loose)
    entry.buried = place.as == "pile" and index < #loose
    if free then entry.spot.x, entry.spot.y = place.x + (free[1] or free.x), place.y + (free[2] or free.y) end
    laid[#laid + 1] = entry
  end
end

-- An attachment is tucked under its host, which may be an attachment itself.
local function tuck(laid, attached, host)
  local count = 0
  for _, entry in ipairs(attached) do
    if not entry.spot and offers.address(entry.card.host) == host.address then
      local at = host.spot
      count = count + 1
      entry.place, entry.spot = host.place, { angle = 0, scale = at.scale * TUCK_SCALE,
        x = at.x + TUCK_X * count * at.scale, y = at.y + TUCK_Y * (count + 0.6) * at.scale }
      table.insert(laid, 1, entry)
      tuck(laid, attached, entry)
    end
  end
end

local function lay_out(self, view)
  local laid, attached = {}, {}
  for _, zone in ipairs(view.zones) do lay_zone(self, zone, laid, attached) end
  for _, host in ipairs(#attached > 0 and { unpack(laid) } or {}) do tuck(laid, attached, host) end
  for _, entry in ipairs(laid) do
    local spot, rotation = entry.spot, entry.card.rotation or 0
    spot.angle, spot.scale = spot.angle + math.rad(rotation), spot.scale * (rotation % 180 == 0 and 1 or SIDEWAYS_SCALE)
  end
  return laid
end

local function take(list, wanted)
  for index = #list, 1, -1 do
    if wanted(list[index]) then return table.remove(list, index) end
  end
end

-- Finds what a card with a new key was a moment ago: one that has left the zone it came from, or one that turned over.
local function arrive(self, entry, gone, moves)
  local move = take(moves, function(it)
    return it.to == entry.zone and it.to_seat == entry.seat and (it.card.id == entry.card.id or entry.card.hidden)
  end)
  local sprite = take(gone, function(it)
    if not move then return it.address == entry.address and not it.card.hidden ~= not entry.card.hidden end
    return it.zone == move.from and it.seat == move.from_seat and (it.card.hidden or entry.card.hidden)
  end)
  if sprite then return sprite end
  local from = move and self:place(move.from, move.from_seat)
  sprite = Sprite.new(entry.card, from and spot_in(from, 1, 1) or entry.spot)
  if from then sprite.turn = 0 elseif entry.place.as ~= "pile" then sprite.scale = 0 end
  return sprite
end

local function leave(self, sprite, moves)
  if sprite.place.as == "pile" then return end -- it is only covered
  local move = take(moves, function(it) return it.card.id == sprite.card.id and it.from == sprite.zone end)
  local to = move and self:place(move.to, move.to_seat)
  sprite.spot = to and spot_in(to, 1, 1) or { x = sprite.x, y = sprite.y, scale = 0, angle = 0.6 }
  sprite.pose, sprite.address, sprite.time_left = nil, nil, LEAVING_TIME
  table.insert(self.leaving, sprite)
end

---@param view hotdeck.View
---@param places hotdeck.ui.ZonePlace[]
---@param events table[] those that led to the view
function Board:show(view, places, events)
  self.places = places
  local laid, before, staying, gone, moves = lay_out(self, view), self.by_key, {}, {}, {}
  for _, entry in ipairs(laid) do staying[entry.key] = true end
  for _, sprite in ipairs(self.sprites) do
    if not staying[sprite.key] then gone[#gone + 1] = sprite end
  end
  for _, event in ipairs(events) do
    if event.name == "moved" and event.card then moves[#moves + 1] = event end
  end
  self.sprites, self.by_key, self.by_address = {}, {}, {}
  for index, entry in ipairs(laid) do
    local sprite = before[entry.key] or arrive(self, entry, gone, moves)
    sprite.buried = nil
    for key, value in pairs(entry) do sprite[key] = value end
    self.sprites[index], self.by_key[entry.key], self.by_address[entry.address] = sprite, sprite, sprite
  end
  for _, sprite in ipairs(gone) do leave(self, sprite, moves) end
end

---The sprite of a card from a view or an event.
---@param card? table
---@return hotdeck.ui.Sprite?
function Board:find(card)
  if type(card) ~= "table" then return nil end
  if card.id then return self.by_key[card.id] end
  return self.by_address[offers.address(card) or ""]
end

---The topmost card at a point.
---@param x number
---@param y number
---@param except? hotdeck.ui.Sprite
---@return hotdeck.ui.Sprite?
function Board:at(x, y, except)
  for index = #self.sprites, 1, -1 do
    local sprite = self.sprites[index]
    if sprite ~= except and sprite:contains(x, y) then return sprite end
  end
end

---The slot of a grid at a point.
---@param x number
---@param y number
---@return { grid: string, seat?: integer, slot: integer }?
function Board:slot_at(x, y)
  for _, place in ipairs(self.places) do
    for slot = 1, place.slots or 0 do
      if Sprite.covers(spot_in(place, slot, place.slots), x, y) then
        return { grid = place.name, seat = place.seat, slot = slot }
      end
    end
  end
end

---@param dt number
function Board:update(dt)
  for _, sprite in ipairs(self.sprites) do sprite:update(dt) end
  for index = #self.leaving, 1, -1 do
    local sprite = self.leaving[index]
    sprite:update(dt)
    sprite.time_left = sprite.time_left - dt
    if sprite.time_left <= 0 then table.remove(self.leaving, index) end
  end
end

Board.spot_in = spot_in

return Board
