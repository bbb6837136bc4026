-- The cards on show, zone by zone. It lags behind the rules while their events are played out.
local Sprite = require "view.sprite"
local faces = require "view.faces"
local stage = require "view.stage"

local board = {
  Z = 10, -- its place among the layers of the interface
  DECK = { x = 1208, y = 600 },
  -- The middle of each row of cards, the most room it may take, and the distance between cards if there is room.
  ROWS = {
    jokers = { x = 634, y = 92, width = 670, pitch = 124 },
    consumables = { x = 1131, y = 92, width = 246, pitch = 120 },
    played = { x = stage.MIDDLE, y = 384, width = 700, pitch = 118 },
    hand = { x = stage.MIDDLE, y = 566, width = 730, pitch = 92, fan = true },
  },
  ---@type table<string, view.Sprite[]>
  zones = {},
  ---@type view.Sprite?
  dragged = nil,
}

local ZONES = { "shop", "jokers", "consumables", "played", "hand" } -- in drawing order
local RAISE = { hand = 28, played = 14, jokers = -4, consumables = -4 }
local FAN_ANGLE, FAN_DROP = 0.075, 12
local by_id, leaving = {}, {}

function board.clear()
  by_id, leaving, board.dragged = {}, {}, nil
  for _, zone in ipairs(ZONES) do board.zones[zone] = {} end
end

---@param card table?
---@return view.Sprite?
function board.find(card)
  return card and by_id[card.id]
end

---Gives each card of a row its place. The shop's cards are placed by its panel instead.
---@param zone string
function board.arrange(zone)
  local row, sprites = board.ROWS[zone], board.zones[zone]
  if not row then return end
  local middle = (#sprites + 1) / 2
  local pitch = math.min(row.pitch, (row.width - faces.WIDTH) / math.max(1, #sprites - 1))
  for index, sprite in ipairs(sprites) do
    if sprite ~= board.dragged then
      local offset = (index - middle) * pitch
      local bend = row.fan and offset / (row.width / 2) or 0
      sprite.goal_x, sprite.goal_angle = row.x + offset, bend * FAN_ANGLE
      sprite.lift = sprite.raised and RAISE[zone] or 0
      sprite.goal_y = row.y + bend * bend * FAN_DROP - sprite.lift
    end
  end
end

---@param sprite view.Sprite
---@return integer?
function board.position(sprite)
  for index, other in ipairs(board.zones[sprite.zone] or {}) do
    if other == sprite then return index end
  end
end

local function lift_out(sprite)
  local zone = sprite.zone
  if not zone then return end
  table.remove(board.zones[zone], board.position(sprite))
  sprite.zone, sprite.raised, sprite.dimmed = nil, nil, nil
  if board.dragged == sprite then board.dragged = nil end
  board.arrange(zone)
end

local function create(card, zone)
  local from = zone == "hand" and board.DECK or board.ROWS[zone] or { x = stage.MIDDLE, y = stage.HEIGHT / 2 }
  local sprite = Sprite.new(card, from.x, from.y)
  if zone == "hand" then sprite.turn = 0 else sprite.size = 0 end
  by_id[card.id] = sprite
  return sprite
end

---Puts a card in a zone that is on show, at the end unless a position is given.
---@param card table
---@param zone string
---@param position? integer
---@return view.Sprite
function board.put(card, zone, position)
  local sprite = by_id[card.id] or create(card, zone)
  sprite:show(card)
  if sprite.zone == zone then table.remove(board.zones[zone], board.position(sprite)) else lift_out(sprite) end
  table.insert(board.zones[zone], math.min(position or math.huge, #board.zones[zone] + 1), sprite)
  sprite.zone = zone
  board.arrange(zone)
  return sprite
end

---Takes a card off the table: a playing card is swept away, and any other, or a destroyed one, shrinks to nothing.
---@param sprite view.Sprite
---@param destroyed? boolean
function board.remove(sprite, destroyed)
  lift_out(sprite)
  by_id[sprite.card.id], sprite.hovered = nil, nil
  if destroyed or sprite.card.kind ~= "card" then
    sprite.goal_size, sprite.goal_angle = 0, 0.6
  else
    sprite.goal_x, sprite.goal_y = stage.WIDTH + 2 * faces.WIDTH, 400
  end
  leaving[#leaving + 1] = sprite
end

---Makes the table match a view, whatever events were or were not seen.
---@param view table
function board.sync(view)
  local present = {}
  for _, zone in ipairs(ZONES) do
    for position, card in ipairs(view:zone(zone)) do
      if card.id then present[board.put(card, zone, position)] = true end
    end
  end
  for _, sprite in pairs(by_id) do
    if not present[sprite] then board.remove(sprite) end
  end
end

---@param sprite view.Sprite
---@param raised boolean
function board.raise(sprite, raised)
  sprite.raised = raised
  board.arrange(sprite.zone)
end

---The raised cards of a zone, from left to right.
---@param zone string
---@return table[]
function board.selection(zone)
  local cards = {}
  for _, sprite in ipairs(board.zones[zone]) do
    if sprite.raised then cards[#cards + 1] = sprite.card end
  end
  return cards
end

---@param zone string
function board.lower_all(zone)
  for _, sprite in ipairs(board.zones[zone]) do sprite.raised = false end
  board.arrange(zone)
end

---The topmost card at a point.
---@return view.Sprite?
function board.at(x, y)
  for order = #ZONES, 1, -1 do
    local sprites = board.zones[ZONES[order]]
    for index = #sprites, 1, -1 do
      if sprites[index]:contains(x, y) then return sprites[index] end
    end
  end
end

---@param dt number
function board.update(dt)
  for _, sprite in pairs(by_id) do sprite:update(dt) end
  for index = #leaving, 1, -1 do
    local sprite = leaving[index]
    sprite:update(dt)
    if sprite.size < 0.05 or sprite.x > stage.WIDTH + faces.WIDTH then table.remove(leaving, index) end
  end
end

function board.draw()
  for order = 1, #ZONES do
    local sprites = board.zones[ZONES[order]]
    for index = 1, #sprites do
      if sprites[index] ~= board.dragged then sprites[index]:draw() end
    end
  end
  for index = 1, #leaving do leaving[index]:draw() end
  if board.dragged then board.dragged:draw() end
end

return board
