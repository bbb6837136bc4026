-- The state of one attempt at a level, and how it follows an edit of that level.
--
-- The state holds the layout that it was dealt on. When the level's differs, everything that looks sees a new deal from
-- the same seed, and the next action stores that. So an edit that is taken back before then loses nothing, and a level
-- that is deleted plays on.

local Dice = require "rules.dice"
local board = require "rules.board"
local deals = require "rules.deals"
local letters = require "rules.letters"
local levels = require "rules.levels"

---@class tiles.State
---@field level string its full id, or "" for a draft
---@field layout string encoded
---@field seed integer of the deal
---@field kinds string by id, as letters
---@field marks string by id: see rules/board.lua
---@field win string the latest order that was known to win, packed; it may hold tiles that are gone
---@field proven boolean the deal had a known win
---@field tray integer[] ids
---@field shelf integer[][] ids
---@field used table<string, boolean> by tool
---@field last? integer the tile that take_back would return
---@field last_pile? integer the pile of the shelf that it came from
---@field hint? tiles.Hint
---@field gave_up? boolean

local attempt = {}

local BEFORE_A, GONE, HIDDEN = letters.BEFORE_A, board.GONE:byte(), board.HIDDEN:byte()

--- The deal that stands in for an outdated state. It follows from its level, layout and seed alone.
local stand_in = {}

---@return tiles.State
local function dealt(level, laid, seed)
  local kinds, win = deals.first(laid, seed)
  return {
    level = level, layout = laid.text, seed = seed, kinds = kinds, marks = laid.marks,
    win = deals.pack(win), proven = win ~= nil, tray = {}, shelf = { {}, {}, {} }, used = {},
  }
end

--- A seed for rules/dice.lua.
---@param game hotdeck.Game
---@param purpose string
---@return integer
function attempt.draw_seed(game, purpose)
  return game:random(purpose):integer(1, Dice.LARGEST_SEED)
end

--- Deals the draft or the level that the options name, or else the first.
---@param game hotdeck.Game
function attempt.setup(game)
  local level, text = "", game.options.draft
  if text == "" then
    local definition = game:definition(game.options.level, "level") or game:definitions("level")[1]
    if not definition then error("there is no level: put one in levels/", 0) end
    level, text = definition.id, levels.text(game, definition.id) --[[@as string]]
  end
  local laid, why = board.of(text)
  if not laid then error("the draft " .. why, 0) end
  game.state = dealt(level, laid, attempt.draw_seed(game, "deal"))
end

--- The attempt, to look at.
---@param game hotdeck.Game
---@return tiles.State
---@return tiles.LaidBoard
function attempt.see(game)
  local state = game.state
  local text = levels.text(game, state.level) or state.layout
  local laid = assert(board.of(text))
  if text == state.layout then return state, laid end
  local kept = stand_in.state
  if not (kept and kept.layout == laid.text and kept.level == state.level and kept.seed == state.seed) then
    stand_in.state = dealt(state.level, laid, state.seed)
  end
  return stand_in.state, laid
end

--- The attempt, to change.
---@param game hotdeck.Game
---@return tiles.State
---@return tiles.LaidBoard
function attempt.change(game)
  local state, laid = attempt.see(game)
  if state == stand_in.state then
    game.state = state -- which takes a copy
    state = game.state
  end
  state.hint = nil
  return state, laid
end

---@param state tiles.State
---@param id integer
---@return integer
function attempt.kind_of(state, id)
  return state.kinds:byte(id) - BEFORE_A
end

local function held(state, ids)
  local tiles = {}
  for i, id in ipairs(ids) do tiles[i] = { id = id, kind = attempt.kind_of(state, id) } end
  return tiles
end

--- The tiles as view.info gives them, or with `everything` as the rules know them.
---@param state tiles.State
---@param everything? boolean
---@return { faces: string, tray: tiles.Held[], shelf: tiles.Held[][] }
function attempt.tiles(state, everything)
  local marks, faces = { state.marks:byte(1, -1) }, { state.kinds:byte(1, -1) }
  local unknown = not everything and ("?"):byte()
  for id = 1, #marks do
    if marks[id] == GONE then faces[id] = GONE elseif unknown and marks[id] == HIDDEN then faces[id] = unknown end
  end
  local shelf = state.shelf
  return {
    faces = string.char(unpack(faces)), tray = held(state, state.tray),
    shelf = { held(state, shelf[1]), held(state, shelf[2]), held(state, shelf[3]) },
  }
end

--- Turns the tiles that a test picks into "?", and counts their kinds.
---@param state tiles.State
---@param faces string
---@param picked fun(id: integer): boolean
---@return string faces
---@return integer[] pool
function attempt.gather(state, faces, picked)
  local pool = {}
  for kind = 1, letters.KINDS do pool[kind] = 0 end
  return faces:gsub("()%u", function(id)
    if not picked(id) then return nil end
    local kind = attempt.kind_of(state, id)
    pool[kind] = pool[kind] + 1
    return "?"
  end), pool
end

--- Gives the tiles on the board these faces.
---@param state tiles.State
---@param faces string
function attempt.set_faces(state, faces)
  local before = state.kinds
  state.kinds = faces:gsub("()%.", function(id) return before:sub(id, id) end)
end

return attempt
