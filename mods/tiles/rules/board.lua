-- A layout made ready for play, and the marks that say how each of its tiles lies.
--
-- Marks are a string with a character for each id, because every action copies the tables of the state.

local cover = require "rules.cover"
local layout = require "rules.layout"
local letters = require "rules.letters"

---@class tiles.LaidBoard: tiles.Cover
---@field text string the layout, encoded
---@field layout tiles.Layout
---@field fingerprint string short, and differs between layouts
---@field faces string by id: the letter of its fixed kind, or "?"
---@field marks string at the start

local board = { GONE = ".", FREE = "F", SEEN = "s", HIDDEN = "h" }

local byte, find, sub = string.byte, string.find, string.sub
local GONE_BYTE = board.GONE:byte()

--- The board that was last asked for. It follows from its text alone, so keeping it changes no match.
local latest = {}

local function mark_of(laid, marks, id)
  local lids, remaining = laid.lids[id], 0
  for i = 1, #lids do
    if byte(marks, lids[i]) ~= GONE_BYTE then remaining = remaining + 1 end
  end
  if remaining == 0 then return board.FREE end
  local shows = laid.peeks[id] or remaining < #lids
  return shows and not laid.layout.tiles[id].blind and board.SEEN or board.HIDDEN
end

local function fingerprint(text)
  local hash = 0
  for i = 1, #text do hash = (hash * 257 + text:byte(i)) % 35184372088777 end -- a prime, and small enough to be exact
  return ("%.0f"):format(hash)
end

--- The board of an encoded layout, or nil and what is wrong with it.
---@param text string
---@return tiles.LaidBoard?
---@return string? why
function board.of(text)
  if latest.board and latest.board.text == text then return latest.board end
  local read, problems = layout.decode(text)
  if not read then return nil, problems[1].why end
  local laid = cover.of(read.tiles) --[[@as tiles.LaidBoard]]
  laid.text, laid.layout, laid.fingerprint = text, read, fingerprint(text)
  local faces, marks, all_there = {}, {}, board.HIDDEN:rep(#read.tiles)
  for id, tile in ipairs(read.tiles) do
    faces[id], marks[id] = letters.of_kind[tile.kind or 0] or "?", mark_of(laid, all_there, id)
  end
  laid.faces, laid.marks, latest.board = table.concat(faces), table.concat(marks), laid
  return laid
end

local function with_mark(marks, id, mark)
  return sub(marks, 1, id - 1) .. mark .. sub(marks, id + 1)
end

--- The marks after a tile has been lifted (GONE) or put back (FREE).
---@param laid tiles.LaidBoard
---@param marks string
---@param id integer
---@param mark string
---@return string
function board.mark(laid, marks, id, mark)
  marks = with_mark(marks, id, mark)
  local under = laid.under[id]
  for i = 1, #under do marks = with_mark(marks, under[i], mark_of(laid, marks, under[i])) end
  return marks
end

--- Whether any tile is on the board. If one is, the topmost is free.
---@param marks string
---@return boolean
function board.any_left(marks)
  return find(marks, board.FREE, 1, true) ~= nil
end

--- How many tiles are on the board.
---@param marks string
---@return integer
function board.count(marks)
  local bytes, count = { marks:byte(1, -1) }, 0
  for id = 1, #bytes do
    if bytes[id] ~= GONE_BYTE then count = count + 1 end
  end
  return count
end

--- The ids of the free tiles.
---@param marks string
---@return integer[]
function board.free(marks)
  local free, count, wanted = {}, 0, board.FREE
  local id = find(marks, wanted, 1, true)
  while id do
    count = count + 1
    free[count], id = id, find(marks, wanted, id + 1, true)
  end
  return free
end

return board
