-- Hundreds of pieces as one batch. A frame spends time only on those that are changing.
local tile = require "view.tile"

---@class tiles.Heap
---@field private batch love.SpriteBatch
---@field private pieces tiles.Piece[]
---@field private changing integer[] indices of those
local Heap = {}
Heap.__index = Heap

---@return tiles.Heap
function Heap.new()
  return setmetatable({ batch = love.graphics.newSpriteBatch(tile.sheet()), pieces = {}, changing = {} }, Heap)
end

-- One that flies keeps its place in the order, at no size.
local function sprite_of(piece, batch)
  batch:setColor(piece.light, piece.light, piece.light)
  return tile.quad(piece.kind), piece.x, piece.y, 0, piece.flying and 0 or piece.scale
end

---Call it again whenever the pieces are told anything.
---@param pieces tiles.Piece[] bottom first
function Heap:fill(pieces)
  local batch, changing = self.batch, {}
  batch:clear()
  for index, piece in ipairs(pieces) do
    batch:add(sprite_of(piece, batch))
    if piece:is_changing() then changing[#changing + 1] = index end
  end
  self.pieces, self.changing = pieces, changing
end

---@param dt number
function Heap:update(dt)
  local still = {}
  for _, index in ipairs(self.changing) do
    local piece = self.pieces[index]
    piece:update(dt)
    self.batch:set(index, sprite_of(piece, self.batch))
    if piece:is_changing() then still[#still + 1] = index end
  end
  self.changing = still
end

function Heap:draw_resting()
  love.graphics.setColor(1, 1, 1)
  love.graphics.draw(self.batch)
end

function Heap:draw_flying()
  for _, index in ipairs(self.changing) do
    if self.pieces[index].flying then self.pieces[index]:draw() end
  end
end

return Heap
