-- Searches for a win with every face known and no tool, within a budget. It goes depth first, a triple at a time, and
-- starts again in another order when it has made no headway for a while.

local Dice = require "rules.dice"
local Position = require "rules.position"
local chains = require "rules.chains"

local solver = {}

-- These count the tiles that are looked at. The budget is well inside the instructions that one action may take.
local BUDGET, PATIENCE, EFFORT_OF_A_STEP = 30000, 1500, 10
local DIGGING = 4 -- what the most urgent tiles are worth, in slots of the tray

---@class tiles.Search
---@field position tiles.Position
---@field urgency number[] by id
---@field codes integer[] by id; the sum of those taken names a position
---@field dead table<integer, boolean> the positions from which every move has failed
---@field win integer[] the tiles taken so far
---@field budget integer what is left
---@field stop_at integer the budget at which this round ends
---@field fewest integer the least that this round has left on the board
---@field dice? tiles.Dice upsets the order of the moves
---@field thorough? boolean single tiles are tried too, so that no win is missed

--- Tiles that come early in an order that once won are urgent, and without one, those with most beneath them.
local function urgency_of(position, guide)
  local urgency, rank = position:depths(), 0
  for _, id in ipairs(guide) do
    if position.blocks[id] then
      rank = rank + 1
      urgency[id] = 1 - rank / position.left
    end
  end
  return urgency
end

local function add_single_tiles(moves, position)
  for _, id in ipairs(position.free) do
    local held = position.held[position.kind[id]]
    if held == 2 or position.size + 1 < Position.SLOTS then
      moves[#moves + 1] = { id, size = position.size + Position.SLOTS - held } -- a size that puts it after the chains
    end
  end
end

local function better(a, b) return a.worth > b.worth end

local function moves_of(search)
  local moves, effort = chains.find(search.position, search.urgency)
  if search.thorough then add_single_tiles(moves, search.position) end
  search.budget = search.budget - effort - #moves - EFFORT_OF_A_STEP
  for _, move in ipairs(moves) do
    move.worth = chains.worth(move, search.urgency, DIGGING) + (search.dice and search.dice:roll(100) / 100 or 0)
  end
  table.sort(moves, better)
  return moves
end

local function descend(search, code)
  local position, win = search.position, search.win
  if position.left == 0 then return true end
  if search.dead[code] then return false end
  if position.left < search.fewest then
    search.fewest, search.stop_at = position.left, math.max(search.budget - PATIENCE, 0)
  end
  for _, move in ipairs(moves_of(search)) do
    if search.budget <= search.stop_at then return false end
    local was, after = {}, code
    for i, id in ipairs(move) do was[i], win[#win + 1], after = position:take(id), id, after + search.codes[id] end
    if descend(search, after) then return true end
    for i = #move, 1, -1 do position:put_back(table.remove(win), was[i]) end
  end
  search.dead[code] = search.budget > search.stop_at
  return false
end

--- The ids to take to win, or nil if the budget finds none. The same position always gives the same answer.
---@param position tiles.Position with every kind known; it is played on
---@param guide? integer[] an order that won before, to keep close to
---@return integer[]?
function solver.solve(position, guide)
  local dice, codes = Dice.new(1), {}
  for id = 1, #position.blocks do codes[id] = dice:roll(2 ^ 21) * 2 ^ 21 + dice:roll(2 ^ 21) end
  local search = { position = position, codes = codes, dead = {}, win = {}, budget = BUDGET }
  search.urgency = urgency_of(position, guide or {})
  while search.budget > 0 do
    search.fewest = math.huge
    if descend(search, 0) then return search.win end
    if search.dead[0] and search.thorough then return nil end
    if search.dead[0] then search.thorough, search.dead = true, {} end
    search.dice = dice
  end
end

return solver
