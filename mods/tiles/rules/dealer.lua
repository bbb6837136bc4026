-- Deals kinds so that they can be won: it takes free tiles until none is left, and gives each, as it goes into an
-- imaginary tray, a kind that keeps the tray from filling. The order of taking is then a win.

local Position = require "rules.position"
local letters = require "rules.letters"

local dealer = {}

local MOST_HELD = Position.SLOTS - 1
local USUAL_DIFFICULTY = 3

-- `cap` is the most that the win holds in the tray, and `opens` how much likelier a new kind is than each one there.
-- A `bias` over 1 favours the tiles that have been free for longest, which keeps a triple in sight, or with `digs`
-- those just uncovered, which buries it. It is whole, because other powers differ between platforms in the last bit.
local DIFFICULTIES = {
  { cap = 2, opens = 1, bias = 6 },
  { cap = 3, opens = 1, bias = 2 },
  { cap = 4, opens = 1, bias = 1 },
  { cap = 6, opens = 4, bias = 2, digs = true },
  { cap = 6, opens = 20, bias = 8, digs = true },
}

---@class tiles.Walk
---@field position tiles.Position
---@field tuning { cap: integer, opens: integer, bias: integer, digs: boolean? }
---@field dice tiles.Dice
---@field pool integer[] by kind: tiles still to be dealt
---@field fixed integer[] by kind: tiles still to be taken that had it from the start
---@field open integer[] the kinds in the tray

--- Whether the tray can take a kind, and still clear a triple without holding more than `cap`.
local function fits(walk, kind, cap)
  local held, size = kind and walk.position.held[kind] or 0, walk.position.size
  if held > 0 then return held == 2 or size < cap end
  local has_pair = size > #walk.open
  return size < cap and (has_pair or size + 1 < cap)
end

--- A kind that is not in the tray, by its unused triples. Unless `desperate`, two are kept for each fixed tile.
local function new_kind(walk, desperate)
  local held, pool, fixed, reached, total = walk.position.held, walk.pool, walk.fixed, {}, 0
  for kind = 1, letters.KINDS do
    local spare = desperate and pool[kind] or pool[kind] - 2 * fixed[kind]
    if spare > 0 and held[kind] == 0 then total = total + spare end
    reached[kind] = total
  end
  if total == 0 then return nil end
  local roll, kind = walk.dice:roll(total), 1
  while reached[kind] < roll do kind = kind + 1 end
  return kind
end

--- Any of the kinds that may be dealt now.
local function deal_kind(walk, cap, desperate)
  local allowed, open, pool, held, has_room = {}, walk.open, walk.pool, walk.position.held, walk.position.size < cap
  for i = 1, #open do
    local kind = open[i]
    if (has_room or held[kind] == 2) and pool[kind] > 0 then allowed[#allowed + 1] = kind end
  end
  local may_open = fits(walk, nil, cap)
  if #allowed == 0 then return may_open and new_kind(walk, desperate) or nil end
  local roll = walk.dice:roll(may_open and #allowed + walk.tuning.opens or #allowed)
  return allowed[roll] or new_kind(walk, desperate) or allowed[walk.dice:roll(#allowed)]
end

--- The first free tile from `start` on that can be taken, and its kind.
local function first_move(walk, start, cap, desperate)
  local free, kinds, dealt = walk.position.free, walk.position.kind, nil
  for offset = 0, #free - 1 do
    local id = free[(start + offset - 1) % #free + 1]
    if kinds[id] then
      if fits(walk, kinds[id], cap) then return id, kinds[id] end
    elseif dealt == nil then
      dealt = deal_kind(walk, cap, desperate) or false
      if dealt then return id, dealt end
    end
  end
end

--- A free fixed tile whose kind is in the tray. Taking it now saves dealing a triple around it later.
local function fixed_match(walk)
  local position = walk.position
  for _, id in ipairs(position.free) do
    local kind = position.kind[id]
    if kind and position.held[kind] > 0 and fits(walk, kind, MOST_HELD) then return id, kind end
  end
end

local function next_move(walk, any_fixed)
  local tuning = walk.tuning
  local id, kind
  if any_fixed then id, kind = fixed_match(walk) end
  if id then return id, kind end
  local count = #walk.position.free
  local offset = math.floor(walk.dice:float() ^ tuning.bias * count)
  local start = tuning.digs and count - offset or 1 + offset
  id, kind = first_move(walk, start, tuning.cap)
  if not id then id, kind = first_move(walk, start, MOST_HELD) end -- the tray began fuller, or fixed tiles fill it
  if not id then id, kind = first_move(walk, start, MOST_HELD, true) end
  return id, kind
end

local function take(walk, id, kind)
  local position, open = walk.position, walk.open
  local source = position.kind[id] and walk.fixed or walk.pool
  source[kind], position.kind[id] = source[kind] - 1, kind
  position:take(id)
  if position.held[kind] == 1 then
    open[#open + 1] = kind
  elseif position.held[kind] == 0 then
    local index = 1
    while open[index] ~= kind do index = index + 1 end
    table.remove(open, index)
  end
end

--- Gives a kind to each tile of a position that has none, and plays it out. With no tile fixed and an empty tray this
--- cannot fail; otherwise another try may do better.
---@param position tiles.Position
---@param pool integer[] how many of each kind to deal
---@param difficulty integer?
---@param dice tiles.Dice
---@return integer[]? win
function dealer.deal(position, pool, difficulty, dice)
  local tuning = DIFFICULTIES[difficulty or USUAL_DIFFICULTY]
  local walk = { position = position, tuning = tuning, dice = dice, pool = { unpack(pool) }, fixed = {}, open = {} }
  for kind = 1, letters.KINDS do
    walk.fixed[kind] = 0
    if position.held[kind] > 0 then table.insert(walk.open, kind) end
  end
  local any_fixed = false
  for _, kind in pairs(position.kind) do walk.fixed[kind], any_fixed = walk.fixed[kind] + 1, true end
  dice:shuffle(position.free)

  local win = {}
  for step = 1, position.left do
    local id, kind = next_move(walk, any_fixed)
    if not id then return nil end
    take(walk, id, kind)
    win[step] = id
  end
  return win
end

return dealer
