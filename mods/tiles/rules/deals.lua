-- Deals a board, or the tiles that are left on one, together with a win.

local Dice = require "rules.dice"
local Position = require "rules.position"
local dealer = require "rules.dealer"
local letters = require "rules.letters"
local solver = require "rules.solver"
local supply = require "rules.supply"

local deals = {}

local UNKNOWN = ("?"):byte()
local DEALING_BUDGET = 8000 -- tiles, over all the tries at one deal

--- A search does not depend on the seed, so that of a board that fixes every kind is kept.
local solved = {}

--- An order of ids as a string, for the state.
---@param order? integer[]
---@return string
function deals.pack(order)
  return table.concat(order or {}, " ")
end

---@param packed string
---@return integer[]
function deals.unpack(packed)
  local order = {}
  for id in packed:gmatch("%d+") do order[#order + 1] = tonumber(id) end
  return order
end

--- Replaces each "?" of some faces with the letter of kinds[id].
local function filled(faces, kinds)
  local bytes = { faces:byte(1, -1) }
  for id = 1, #bytes do
    if bytes[id] == UNKNOWN then bytes[id] = letters.BEFORE_A + kinds[id] end
  end
  return string.char(unpack(bytes))
end

--- Deals a pool to the "?" of some faces by chance alone.
---@param faces string
---@param pool integer[] how many of each kind
---@param dice tiles.Dice
---@return string
function deals.at_random(faces, pool, dice)
  local bag = {}
  for kind, count in ipairs(pool) do
    for _ = 1, count do bag[#bag + 1] = letters.of_kind[kind] end
  end
  dice:shuffle(bag)
  return (faces:gsub("%?", function() return table.remove(bag) end))
end

--- Deals a pool to the "?" of a position's faces so that it can be won, or returns nil if no try succeeds.
---@param laid tiles.LaidBoard
---@param seen { faces: string, tray: tiles.Held[], shelf: tiles.Held[][] }
---@param pool integer[] how many of each kind
---@param dice tiles.Dice
---@return string? faces
---@return integer[]? win
function deals.winnable(laid, seen, pool, dice)
  for _ = 1, DEALING_BUDGET / #seen.faces do
    local position = Position.new(laid, seen)
    local win = dealer.deal(position, pool, laid.layout.difficulty, dice)
    if win then return filled(seen.faces, position.kind), win end
  end
end

local function search(laid, faces)
  if solved.board ~= laid or solved.faces ~= faces then
    local win = solver.solve(Position.new(laid, { faces = faces, tray = {}, shelf = {} }))
    solved.board, solved.faces, solved.win = laid, faces, win
  end
  return faces, solved.win
end

--- The faces of a whole board, and a win unless its fixed kinds are such that none was found.
---@param laid tiles.LaidBoard
---@param seed integer
---@return string faces
---@return integer[]? win
function deals.first(laid, seed)
  if not laid.faces:find("?", 1, true) then return search(laid, laid.faces) end
  local dice = Dice.new(seed)
  local pool = supply.pool(laid.layout, dice)
  local faces, win = deals.winnable(laid, { faces = laid.faces, tray = {}, shelf = {} }, pool, dice)
  if faces then return faces, win end
  return search(laid, deals.at_random(laid.faces, pool, dice))
end

return deals
