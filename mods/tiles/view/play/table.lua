-- The pieces on the board and the shelf, and how they follow the rules into the tray and back.
local Heap = require "view.play.heap"
local Piece = require "view.play.piece"
local Tray = require "view.play.tray"
local art = require "view.art"
local sounds = require "view.sounds"
local tile = require "view.tile"

local AREA, MIDDLE_Y = { x = 9, y = 60, width = 432, height = 540 }, 403
local SHELF_X, SHELF_Y, SHELF_INSET_X, SHELF_INSET_Y, PILE_STEP = 29, 604, 8, 6, 8
local DROP_Y, SHORTEST_DROP, LONGEST_DROP = -120, 0.45, 0.65
local SOUNDS = { taken = "take", taken_back = "tool", shuffled = "deal", shelved = "tool" }

---@class tiles.Table
---@field pieces tiles.Piece[] on the board and then the shelf, bottom first
---@field by_id table<integer, tiles.Piece> the same, with any that have just left the tray
---@field tray tiles.Tray
---@field private heap tiles.Heap
---@field private board_count integer how many of the pieces are on the board
local Table = {}
Table.__index = Table

---Puts the pieces where the rules have them.
---@private
---@param board tiles.Board
---@param info tiles.Info
function Table:arrange(board, info)
  local pieces, by_id = {}, {}
  local function put(id, kind, free, x, y, scale)
    local piece = self.by_id[id] or Piece.new(id, x, y, scale)
    piece:aim(x, y, scale)
    piece.kind, piece.free, pieces[#pieces + 1], by_id[id] = kind, free, piece, piece
  end
  local place, scale = tile.fit(board.bounds, AREA, MIDDLE_Y)
  for _, each in ipairs(board.tiles) do
    local x, y = place(each.x, each.y)
    put(each.id, each.kind, each.free, x, y, scale)
  end
  for slot, pile in ipairs(info.shelf) do
    for height, each in ipairs(pile) do
      local x, y = SHELF_X + SHELF_INSET_X + (slot - 1) * tile.WIDTH, SHELF_Y + SHELF_INSET_Y - (height - 1) * PILE_STEP
      put(each.id, each.kind, height == #pile, x, y, 1)
    end
  end
  self.pieces, self.by_id, self.board_count = pieces, by_id, #board.tiles
  if not self.tray:agrees_with(info.tray) then self.tray = Tray.new(info.tray) end
end

-- The bottom lands first, so that no tile falls through one above it.
---@private
function Table:lay(x, y)
  for index = 1, self.board_count do
    local piece = self.pieces[index]
    piece:drop_from(x or piece.goal_x, y, SHORTEST_DROP + (LONGEST_DROP - SHORTEST_DROP) * index / self.board_count)
  end
end

---Drops a level in from above.
---@param board tiles.Board
---@param info tiles.Info
---@return tiles.Table
function Table.new(board, info)
  local self = setmetatable({ by_id = {}, heap = Heap.new(), tray = Tray.new(info.tray) }, Table)
  self:arrange(board, info)
  self:lay(nil, DROP_Y)
  self.heap:fill(self.pieces)
  sounds.play("deal")
  return self
end

---@private
---@param event tiles.Event
function Table:hear(event)
  if event.name == "taken" and self.by_id[event.tile] then
    local piece = self.by_id[event.tile]
    piece.kind, self.by_id[event.tile] = event.kind, nil
    piece:lift()
    self.tray:add(piece)
  elseif event.name == "cleared" then
    self.tray:clear(event.tiles)
  elseif event.name == "taken_back" or event.name == "shelved" then
    for _, id in ipairs(event.tiles or { event.tile }) do
      self.by_id[id] = self.tray:remove(id)
      if self.by_id[id] then self.by_id[id]:lift() end
    end
  end
  if SOUNDS[event.name] then sounds.play(SOUNDS[event.name]) end
end

---@param events tiles.Event[] what has happened
---@param board tiles.Board and what it has led to
---@param info tiles.Info
function Table:follow(events, board, info)
  local shuffled = false
  for _, event in ipairs(events) do
    if event.name == "undone" then break end -- what follows did not happen on this table
    self:hear(event)
    shuffled = shuffled or event.name == "shuffled"
  end
  self:arrange(board, info)
  if shuffled then self:lay(AREA.x + (AREA.width - tile.WIDTH) / 2, MIDDLE_Y - tile.HEIGHT / 2) end
  self.heap:fill(self.pieces)
end

---The topmost piece at a point, if it can be taken.
---@param x number
---@param y number
---@return tiles.Piece?
function Table:free_piece_at(x, y)
  for index = #self.pieces, 1, -1 do
    local piece = self.pieces[index]
    if piece:holds(x, y) then return piece.free and not piece.drop and piece or nil end
  end
end

---@param dt number
function Table:update(dt)
  self.heap:update(dt)
  self.tray:update(dt)
end

function Table.draw_furniture()
  art.draw("shelf", SHELF_X, SHELF_Y)
  Tray.draw_trough()
end

function Table:draw_resting()
  self.heap:draw_resting()
  self.tray:draw(false)
end

function Table:draw_flying()
  self.heap:draw_flying()
  self.tray:draw(true)
end

return Table
