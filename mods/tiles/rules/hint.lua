-- The next move of a win: along the recorded order while that still wins, and otherwise by a search.

local Position = require "rules.position"
local attempt = require "rules.attempt"
local board = require "rules.board"
local deals = require "rules.deals"
local letters = require "rules.letters"
local solver = require "rules.solver"
local tools = require "rules.tools"
local tray = require "rules.tray"

local hint = {}

local function win_from(state, laid)
  local known, recorded = attempt.tiles(state, true), deals.unpack(state.win)
  return Position.new(laid, known):play_out(recorded) or solver.solve(Position.new(laid, known), recorded)
end

--- The tool to try when no win is in sight. A shuffle deals a win, but only if the tray has room to clear a triple.
local function rescue(game, state)
  local seen, has_pair = {}, false
  for _, id in ipairs(state.tray) do
    local kind = attempt.kind_of(state, id)
    has_pair, seen[kind] = has_pair or seen[kind], true
  end
  local has_room = has_pair or #state.tray < Position.SLOTS - 1
  local may_shuffle = board.any_left(state.marks) and tools.has(game, state, "shuffle")
  if may_shuffle and has_room then return "shuffle", "a shuffle" end
  if state.last and tools.has(game, state, "take_back") then return "take_back", "taking a tile back" end
  if #state.tray > 0 and tools.has(game, state, "move_out") then return "move_out", "moving tiles out" end
end

--- What to do next, and the win that it starts, if one was found.
---@param game hotdeck.Game
---@param state tiles.State
---@param laid tiles.LaidBoard
---@return tiles.Hint
---@return integer[]? win
function hint.find(game, state, laid)
  if tray.is_full(state) then
    if state.gave_up or not tools.has(game, state, "revive") then return { text = "The tray is full." } end
    return { action = "revive", text = "The tray is full: revive." }
  end
  local win = win_from(state, laid)
  if win and win[1] then
    local letter = letters.of_kind[attempt.kind_of(state, win[1])]
    return { action = "take", tile = win[1], text = ("Take %d (%s)."):format(win[1], letter) }, win
  end
  if win then return { text = "The level is cleared." } end
  local tool, words = rescue(game, state)
  return { action = tool, text = "No win was found from here" .. (tool and ": try " .. words or "") .. "." }
end

return hint
