-- The tray and the shelf. Each change is settled at once, so no run of clicks can overfill the tray.

local Position = require "rules.position"
local attempt = require "rules.attempt"
local board = require "rules.board"

local tray = {}

---@param state tiles.State
---@return boolean
function tray.is_full(state)
  return #state.tray >= Position.SLOTS
end

--- The ids of the tiles that may be taken: the free ones on the board, then those on top of the shelf.
---@param state tiles.State
---@return integer[]
function tray.takeable(state)
  local free, shelf = board.free(state.marks), state.shelf
  for pile = 1, #shelf do
    local tiles = shelf[pile]
    if #tiles > 0 then free[#free + 1] = tiles[#tiles] end
  end
  return free
end

--- Takes a free tile from where it lies, and returns its pile if that is on the shelf.
local function lift(state, laid, id)
  if state.marks:sub(id, id) == board.FREE then
    state.marks = board.mark(laid, state.marks, id, board.GONE)
    return nil
  end
  for pile, tiles in ipairs(state.shelf) do
    if tiles[#tiles] == id then
      table.remove(tiles)
      return pile
    end
  end
end

--- Puts a free tile after the last of its kind, or else at the end, and clears the triple that it makes.
---@param state tiles.State
---@param laid tiles.LaidBoard
---@param id integer
---@return integer slot
---@return integer? pile that it left, if it was on the shelf
---@return integer[]? cleared
function tray.take(state, laid, id)
  local pile, held, kinds = lift(state, laid, id), state.tray, state.kinds
  local slot, alike, letter = #held + 1, 0, kinds:byte(id)
  for i = 1, #held do
    if kinds:byte(held[i]) == letter then slot, alike = i + 1, alike + 1 end
  end
  if alike < 2 then
    table.insert(held, slot, id)
    state.last, state.last_pile = id, pile
    return slot, pile
  end
  state.last, state.last_pile = nil, nil
  return slot, pile, { table.remove(held, slot - 2), table.remove(held, slot - 2), id }
end

--- Returns the latest tile to its place.
---@param state tiles.State
---@param laid tiles.LaidBoard
---@return { tile: integer, kind: integer, slot: integer, pile: integer?, text: string? } event
function tray.take_back(state, laid)
  local id, pile, slot = assert(state.last), state.last_pile, 1
  while state.tray[slot] ~= id do slot = slot + 1 end
  table.remove(state.tray, slot)
  if pile then table.insert(state.shelf[pile], id) else state.marks = board.mark(laid, state.marks, id, board.FREE) end
  state.last, state.last_pile = nil, nil
  return { tile = id, kind = attempt.kind_of(state, id), slot = slot, pile = pile }
end

--- Moves the leftmost tiles to the shelf, one to a pile, and returns their ids.
---@param state tiles.State
---@return integer[]
function tray.shelve(state)
  local moved = {}
  for pile = 1, math.min(#state.shelf, #state.tray) do
    moved[pile] = table.remove(state.tray, 1)
    table.insert(state.shelf[pile], moved[pile])
    -- The latest tile cannot be taken back once it is on the shelf, or once its place there is filled.
    if moved[pile] == state.last or pile == state.last_pile then state.last, state.last_pile = nil, nil end
  end
  return moved
end

return tray
