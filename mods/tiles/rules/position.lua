-- A game in tables that are quick to play forwards and back, for the dealer, the solver and bots.

local letters = require "rules.letters"

---@class tiles.Position
---@field kind table<integer, integer> by id; absent where it is unknown
---@field lids table<integer, integer[]> by id
---@field under table<integer, integer[]> by id
---@field blocks table<integer, integer|false> by id: how many of its lids remain, or false once it is taken
---@field free integer[] ids, those that have been free for longest first
---@field held integer[] by kind: how many are in the tray
---@field size integer of the tray
---@field left integer tiles on the board and the shelf
local Position = { SLOTS = 7 }
Position.__index = Position

local GONE, BEFORE_A = ("."):byte(), letters.BEFORE_A

local function add(self, id, kind, lids, under, blocks)
  self.kind[id], self.lids[id], self.under[id], self.blocks[id], self.left = kind, lids, under, blocks, self.left + 1
  if blocks == 0 then self.free[#self.free + 1] = id end
end

--- A position from what view.info shows, or from the same with more faces in it.
---@param cover tiles.Cover
---@param seen { faces: string, tray: tiles.Held[], shelf: tiles.Held[][] }
---@return tiles.Position
function Position.new(cover, seen)
  local self = { kind = {}, lids = {}, under = {}, blocks = {}, free = {}, held = {}, size = #seen.tray, left = 0 }
  local faces = { seen.faces:byte(1, -1) }
  for id = 1, #faces do
    self.blocks[id] = false
    if faces[id] ~= GONE then
      local lids, blocks = cover.lids[id], 0
      for i = 1, #lids do
        if faces[lids[i]] ~= GONE then blocks = blocks + 1 end
      end
      add(self, id, faces[id] > BEFORE_A and faces[id] - BEFORE_A or nil, lids, cover.under[id], blocks)
      if blocks < #lids then -- a lid that is on the shelf must not count as one
        self.lids[id] = {}
        for _, lid in ipairs(lids) do
          if faces[lid] ~= GONE then table.insert(self.lids[id], lid) end
        end
      end
    end
  end
  for _, pile in ipairs(seen.shelf) do
    for height, tile in ipairs(pile) do
      local above, below = pile[height + 1], pile[height - 1]
      add(self, tile.id, tile.kind, { above and above.id }, { below and below.id }, above and 1 or 0)
    end
  end
  for kind = 1, letters.KINDS do self.held[kind] = 0 end
  for _, tile in ipairs(seen.tray) do self.held[tile.kind] = self.held[tile.kind] + 1 end
  return setmetatable(self, Position)
end

--- Takes a free tile whose kind is known.
---@param id integer
---@return integer index where it was in `free`, for put_back
function Position:take(id)
  local free, blocks, under, kind = self.free, self.blocks, self.under[id], self.kind[id]
  local index = 1
  while free[index] ~= id do index = index + 1 end
  table.remove(free, index)
  blocks[id] = false
  for i = 1, #under do
    local below = under[i]
    blocks[below] = blocks[below] - 1
    if blocks[below] == 0 then free[#free + 1] = below end
  end
  local held = self.held[kind]
  self.held[kind], self.size, self.left = (held + 1) % 3, self.size + (held == 2 and -2 or 1), self.left - 1
  return index
end

--- Undoes the latest take.
---@param id integer
---@param index integer what take returned
function Position:put_back(id, index)
  local free, blocks, under, kind = self.free, self.blocks, self.under[id], self.kind[id]
  for i = 1, #under do
    local below = under[i]
    if blocks[below] == 0 then table.remove(free) end
    blocks[below] = blocks[below] + 1
  end
  table.insert(free, index, id)
  blocks[id] = 0
  local held = self.held[kind]
  self.held[kind], self.size, self.left = (held + 2) % 3, self.size + (held == 0 and 2 or -1), self.left + 1
end

--- By id, how many tiles deep it is beneath each, from 0 up to but not including 1.
--- Deep piles that are left for last leave too few tiles to choose from.
---@return number[]
function Position:depths()
  local depths, deepest = {}, 0
  for id = 1, #self.blocks do -- what lies beneath a tile on the board has a lower id
    local depth = 0
    for _, below in ipairs(self.blocks[id] and self.under[id] or {}) do
      depth = math.max(depth, (depths[below] or 0) + 1)
    end
    depths[id], deepest = depth, math.max(deepest, depth)
  end
  for id = 1, #depths do depths[id] = depths[id] / (deepest + 1) end
  return depths
end

--- Plays an order out, passing over the tiles that are gone. It returns the rest if that wins.
---@param order integer[]
---@return integer[]?
function Position:play_out(order)
  local played = {}
  for _, id in ipairs(order) do
    if self.blocks[id] then
      if self.blocks[id] > 0 or self.size == Position.SLOTS then return nil end
      self:take(id)
      played[#played + 1] = id
    end
  end
  return self.left == 0 and played or nil
end

return Position
