-- The cards on show, zone by zone. It lags behind the rules while their events are played out.
local List = require "hotdeck.list"
local Sprite = require "view.sprite"
local faces = require "view.faces"
local stage = require "view.stage"

local board = {
  Z = 10, -- its place among the layers of the interface
  DECK = { x = 1208, y = 592 },
  -- In drawing order.
  ZONES = {
    "shop", "shop_packs", "shop_vouchers", "pack", "tags", "jokers", "consumables", "played", "hand", "in_use",
  },
  -- The middle of each row of cards, the most room it may take, and the distance between cards if there is room.
  ROWS = {
    jokers = { x = 634, y = 92, width = 670, pitch = 124, raise = -4, movable = true },
    consumables = { x = 1131, y = 92, width = 246, pitch = 120, raise = -4, movable = true },
    played = { x = stage.MIDDLE, y = 400, width = 700, pitch = 118, raise = 14 },
    in_use = { x = stage.MIDDLE, y = 380, width = 700, pitch = 140, size = 1.2 },
    hand = { x = stage.MIDDLE, y = 568, width = 744, pitch = 92, raise = 28, movable = true, fan = true },
    tags = { x = 1242, y = 232, width = 340, pitch = 52, hangs = true },
  },
  -- The zones whose cards a panel places, with the phase in which they show.
  STALLS = { shop = "shop", shop_packs = "shop", shop_vouchers = "shop", pack = "pack" },
  ---@type table<string, hotdeck.List> of sprites
  zones = {},
  ---@type view.Sprite?
  dragged = nil,
}

local FAN_ANGLE, FAN_DROP = 0.075, 12
local leaving = {}

function board.clear()
  leaving, board.dragged = {}, nil
  for _, zone in ipairs(board.ZONES) do board.zones[zone] = List.new() end
end

local function is_hidden(sprite) return sprite.card.hidden end

---The sprite of a card. A hidden one is known only by its place.
---@param card hotdeck.Card?
---@return view.Sprite?
function board.find(card)
  if not card then return nil end
  if card.hidden then
    local sprite = board.zones[card.zone] and board.zones[card.zone][card.position]
    return sprite and is_hidden(sprite) and sprite or nil
  end
  for _, sprites in pairs(board.zones) do
    for index = 1, #sprites do
      if sprites[index].card.id == card.id then return sprites[index] end
    end
  end
end

---The sprite of a card that is leaving a zone. If it lay face down, the selected one is the best guess.
---@param card hotdeck.Card
---@param from string?
---@return view.Sprite?
function board.find_leaver(card, from)
  local known = card.id and board.find(card)
  if known or not board.zones[from] then return known end
  local hidden = board.zones[from]:filter(is_hidden)
  return hidden:find(function(sprite) return sprite.raised end) or hidden[1]
end

local function place_in_row(sprite, row, index, count)
  local pitch = math.min(row.pitch, (row.width - faces.WIDTH) / math.max(1, count - 1))
  local offset = (index - (count + 1) / 2) * pitch
  local bend = row.fan and offset / (row.width / 2) or 0
  sprite.lift, sprite.goal_size, sprite.goal_angle = sprite.raised and row.raise or 0, row.size or 1, bend * FAN_ANGLE
  if row.hangs then
    sprite.goal_x, sprite.goal_y = row.x, row.y + (index - 1) * pitch
  else
    sprite.goal_x, sprite.goal_y = row.x + offset, row.y + bend * bend * FAN_DROP - sprite.lift
  end
end

---Gives each card of a row its place.
---@param zone string
function board.arrange(zone)
  local row, sprites = board.ROWS[zone], board.zones[zone]
  for index, sprite in ipairs(row and sprites or {}) do
    if sprite ~= board.dragged then place_in_row(sprite, row, index, #sprites) end
  end
end

---@param sprite view.Sprite
---@return integer?
function board.position(sprite)
  return (select(2, board.zones[sprite.zone]:find(sprite)))
end

local function lift_out(sprite)
  local zone = sprite.zone
  if not zone then return end
  table.remove(board.zones[zone], board.position(sprite))
  sprite.zone, sprite.raised, sprite.dimmed, sprite.forced = nil, nil, nil, nil
  if board.dragged == sprite then board.dragged = nil end
  board.arrange(zone)
end

---Puts a sprite in a zone that is on show, at the end unless a position is given.
---@param sprite view.Sprite
---@param zone string
---@param position? integer
function board.put(sprite, zone, position)
  local sprites = board.zones[zone]
  if sprite.zone == zone then table.remove(sprites, board.position(sprite)) else lift_out(sprite) end
  table.insert(sprites, math.min(position or math.huge, #sprites + 1), sprite)
  sprite.zone = zone
  board.arrange(zone)
end

---Brings a card onto the table: dealt from the deck, or else growing where it belongs.
---@param card hotdeck.Card
---@param zone string
---@return view.Sprite
function board.add(card, zone)
  local sprite = Sprite.new(card, board.DECK.x, board.DECK.y)
  board.put(sprite, zone)
  if zone == "hand" then
    sprite.turn = card.hidden and 1 or 0
  else
    sprite.x, sprite.y, sprite.size = sprite.goal_x, sprite.goal_y, 0
  end
  return sprite
end

---Takes a card off the table. It shrinks to nothing, where it is or on its way somewhere.
---@param sprite view.Sprite
---@param towards? { x: number, y: number }
function board.remove(sprite, towards)
  lift_out(sprite)
  sprite.lit, sprite.focused, sprite.goal_size, sprite.goal_angle = nil, nil, 0, 0.6
  if towards then sprite.goal_x, sprite.goal_y, sprite.goal_size, sprite.fading = towards.x, towards.y, 1, true end
  leaving[#leaving + 1] = sprite
end

-- A card that has turned over takes a sprite which no visible card claims.
local function sync_zone(zone, cards)
  local spare = board.zones[zone]:filter(function(sprite) return not cards:find(sprite.card.id) end)
  for position, card in ipairs(cards) do
    local sprite = card.id and board.find(card)
    if not sprite then
      local _, index = spare:find(is_hidden)
      index = index or card.hidden and spare[1] and 1
      sprite = index and table.remove(spare, index) or board.add(card, zone)
    end
    sprite:show(card)
    if board.zones[zone][position] ~= sprite then board.put(sprite, zone, position) end
  end
  for _, sprite in ipairs(spare) do board.remove(sprite) end
end

---Makes the shop's and the pack's cards match a view. A prompt needs their room.
---@param view hotdeck.View
function board.sync_stalls(view)
  for _, zone in ipairs(board.ZONES) do
    local phase = board.STALLS[zone]
    if phase then sync_zone(zone, view.phase == phase and not view.prompt and view:zone(zone) or List.new()) end
  end
end

---Makes the whole table match a view, whatever events were or were not seen.
---@param view hotdeck.View
function board.sync(view)
  board.sync_stalls(view)
  for _, zone in ipairs(board.ZONES) do
    if board.ROWS[zone] then sync_zone(zone, view:zone(zone)) end
  end
end

---@param sprite view.Sprite
---@param raised boolean
function board.raise(sprite, raised)
  sprite.raised = raised
  board.arrange(sprite.zone)
end

---The topmost card at a point.
---@param x number
---@param y number
---@return view.Sprite?
function board.at(x, y)
  for order = #board.ZONES, 1, -1 do
    local sprites = board.zones[board.ZONES[order]]
    for index = #sprites, 1, -1 do
      if sprites[index]:contains(x, y) then return sprites[index] end
    end
  end
end

---@param dt number
function board.update(dt)
  for _, sprites in pairs(board.zones) do
    for index = 1, #sprites do sprites[index]:update(dt) end
  end
  for index = #leaving, 1, -1 do
    local sprite = leaving[index]
    sprite:update(dt)
    if sprite.fading then sprite.goal_size = math.max(0, sprite.goal_size - dt * 3.5) end
    if sprite.size < 0.05 then table.remove(leaving, index) end
  end
end

function board.draw()
  local front = board.dragged
  for _, zone in ipairs(board.ZONES) do
    for _, sprite in ipairs(board.zones[zone]) do
      if not front and sprite.lit and zone ~= "hand" then front = sprite end -- in the hand it would hide its neighbours
      if sprite ~= front then sprite:draw() end
    end
  end
  for index = 1, #leaving do leaving[index]:draw() end
  if front then front:draw() end
end

return board
