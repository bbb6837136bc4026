-- The tray as it is seen: tiles on their way keep a slot, and a triple keeps its three until it has shrunk away.
local Piece = require "view.play.piece"
local art = require "view.art"
local sounds = require "view.sounds"
local sparkles = require "view.play.sparkles"
local tile = require "view.tile"

local X, Y, SLOT_X, SLOT_Y, SLOTS = 29, 682, 57, 698, 7
local SHRINK_TIME = 0.22

---@class tiles.Triple
---@field [integer] tiles.Piece
---@field shrunk? number seconds since all three came to rest

---@class tiles.Tray
---@field row tiles.Piece[] a piece for each slot
---@field private triples tiles.Triple[] oldest first
---@field private cleared table<tiles.Piece, true> the pieces of those
local Tray = {}
Tray.__index = Tray

local function slot_x(slot) return SLOT_X + (slot - 1) * tile.WIDTH end

---@param held tiles.Held[]
---@return tiles.Tray
function Tray.new(held)
  local self = setmetatable({ row = {}, triples = {}, cleared = {} }, Tray)
  for slot, each in ipairs(held) do
    self.row[slot] = Piece.new(each.id, slot_x(slot), SLOT_Y, 1)
    self.row[slot].kind = each.kind
  end
  return self
end

---@private
function Tray:close_up()
  for slot, piece in ipairs(self.row) do piece:aim(slot_x(slot), SLOT_Y, 1) end
end

---@param id integer
---@return tiles.Piece?
function Tray:remove(id)
  for slot, piece in ipairs(self.row) do
    if piece.id == id then
      table.remove(self.row, slot)
      self:close_up()
      return piece
    end
  end
end

---@private
function Tray:vacate(triple)
  for _, piece in ipairs(triple) do self:remove(piece.id) end
end

---@param piece tiles.Piece
function Tray:add(piece)
  for _, triple in ipairs(self.triples) do -- fast clicks can need slots that the rules have freed already
    if #self.row >= SLOTS then self:vacate(triple) end
  end
  local slot = #self.row + 1
  for index, other in ipairs(self.row) do
    if other.kind == piece.kind and not self.cleared[other] then slot = index + 1 end
  end
  table.insert(self.row, slot, piece)
  self:close_up()
end

---@param ids integer[]
function Tray:clear(ids)
  local triple = {}
  for _, piece in ipairs(self.row) do
    if piece.id == ids[1] or piece.id == ids[2] or piece.id == ids[3] then
      triple[#triple + 1], self.cleared[piece] = piece, true
    end
  end
  self.triples[#self.triples + 1] = triple
end

---Whether it has just what the rules say, apart from triples that are on their way out.
---@param held tiles.Held[]
---@return boolean
function Tray:agrees_with(held)
  local count = 0
  for _, piece in ipairs(self.row) do
    if not self.cleared[piece] then
      count = count + 1
      if not held[count] or held[count].id ~= piece.id or held[count].kind ~= piece.kind then return false end
    end
  end
  return count == #held
end

local function any_moving(pieces)
  for _, piece in ipairs(pieces) do
    if piece:is_moving() then return true end
  end
  return false
end

---@return boolean
function Tray:is_settled() return #self.triples == 0 and not any_moving(self.row) end

local function advance(triple, dt)
  for _, piece in ipairs(triple) do piece:update(dt) end
  if triple.shrunk then
    triple.shrunk = triple.shrunk + dt
  elseif not any_moving(triple) then
    triple.shrunk = 0
    sounds.play("clear")
    for _, piece in ipairs(triple) do sparkles.burst(piece.x + tile.WIDTH / 2, piece.y + tile.HEIGHT / 2) end
  end
end

---@param dt number
function Tray:update(dt)
  for _, piece in ipairs(self.row) do
    if not self.cleared[piece] then piece:update(dt) end
  end
  for index = #self.triples, 1, -1 do
    local triple = self.triples[index]
    advance(triple, dt)
    if (triple.shrunk or 0) >= SHRINK_TIME then
      self:vacate(table.remove(self.triples, index))
      for _, piece in ipairs(triple) do self.cleared[piece] = nil end
    end
  end
end

function Tray.draw_trough() art.draw("tray", X, Y) end

---@param flying boolean draws either the pieces that fly, or the others
function Tray:draw(flying)
  for _, triple in ipairs(self.triples) do
    for _, piece in ipairs(triple) do
      if (piece.flying == true) == flying then piece:draw(1 - (triple.shrunk or 0) / SHRINK_TIME) end
    end
  end
  for _, piece in ipairs(self.row) do
    if (piece.flying == true) == flying and not self.cleared[piece] then piece:draw() end
  end
end

return Tray
