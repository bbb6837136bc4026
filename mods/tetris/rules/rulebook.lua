--- The rules in force: the ruleset, then the mode over it, then the player's options.
--- A rulebook follows from those three alone, so keeping one remembers nothing, and a reload drops it.
local catalogue = require "rules.catalogue"
local settings = require "rules.settings"
local shapes = require "rules.shapes"

local rulebook = {}

local NO_KICKS = { { 0, 0 } }
local RULESET_ONLY = { "may_kick", "points", "first_level", "last_level", "section" }

---@class tetris.Piece
---@field shapes table<integer, tetris.Shape> by rotation, from 0
---@field kicks table<string, tetris.Cell[]> by turn, such as "0>R"
---@field spawn tetris.Cell
---@field color tetris.Color
---@field preview tetris.Preview

---@class tetris.Rulebook: tetris.Settings
---@field ruleset { id: string, name: string }
---@field mode { id: string, name: string, ranked_by: "score"|"time" }
---@field pieces table<tetris.Kind, tetris.Piece>
---@field kinds tetris.Kind[] sorted
---@field not_a_kind string a pattern
---@field pulls table<integer, { plain: integer, soft: integer }> by level, as gravity.lua needs them
---@field [string] any

local pieces_by_ruleset, latest = {}, {}

--- A ruleset's kicks for a piece are one list for every turn, or a list by turn.
local function offsets_for(turn, given)
  return given and (#given > 0 and given or given[turn] or given.any)
end

local function compile_kicks(own, default)
  local kicks = {}
  for from = 0, 3 do
    for _, to in ipairs { (from + 1) % 4, (from - 1) % 4 } do
      local turn = shapes.STATES[from] .. ">" .. shapes.STATES[to]
      kicks[turn] = offsets_for(turn, own) or offsets_for(turn, default) or NO_KICKS
    end
  end
  return kicks
end

local function preview(kind, shape)
  return {
    kind = kind, cells = shapes.cells_at(shape, 1 - shape.left, 1 - shape.bottom),
    width = shape.right - shape.left + 1, height = shape.top - shape.bottom + 1,
  }
end

local function compile_pieces(ruleset)
  local pieces = {}
  for kind, drawn in pairs(ruleset.pieces) do
    if drawn then
      local rotations = shapes.rotations(drawn.shape)
      pieces[kind] = {
        shapes = rotations, kicks = compile_kicks(ruleset.kicks[kind], ruleset.kicks.default),
        spawn = drawn.spawn or ruleset.spawn, color = drawn.color, preview = preview(kind, rotations[0]),
      }
    end
  end
  return pieces
end

local function compile(game, ruleset, mode)
  local options = game.options
  pieces_by_ruleset[ruleset.id] = pieces_by_ruleset[ruleset.id] or compile_pieces(ruleset)
  local book = {
    ruleset = { id = catalogue.id(game, ruleset), name = ruleset.name },
    mode = { id = catalogue.id(game, mode), name = mode.name, ranked_by = mode.ranked_by },
    pieces = pieces_by_ruleset[ruleset.id], kinds = {}, pulls = {},
  }
  for kind in pairs(book.pieces) do book.kinds[#book.kinds + 1] = kind end
  book.not_a_kind = "[^" .. table.concat(book.kinds) .. "]"
  for _, key in ipairs(RULESET_ONLY) do book[key] = ruleset[key] end
  for key in pairs(settings) do
    if mode[key] == nil then book[key] = ruleset[key] else book[key] = mode[key] end
  end
  book.goal = { lines = book.goal.lines or nil, seconds = book.goal.seconds or nil, level = book.goal.level or nil }
  if options.das >= 0 then book.das = options.das end
  if options.arr >= 0 then book.arr = options.arr end
  if options.guideline_lock and book.lock == "move" then book.lock = "guideline" end
  return book
end

---@param game hotdeck.Game
---@return tetris.Rulebook
function rulebook.of(game)
  local ruleset, mode = catalogue.in_force(game, "ruleset"), catalogue.in_force(game, "mode")
  if latest.ruleset ~= ruleset or latest.mode ~= mode or latest.options ~= game.options then
    latest.book, latest.ruleset, latest.mode, latest.options = compile(game, ruleset, mode), ruleset, mode, game.options
  end
  return latest.book
end

--- The value of a setting that is a number or a function, which must give one from 0 up.
---@param book tetris.Rulebook
---@param key string
---@param ... any for the function
---@return number
function rulebook.amount(book, key, ...)
  local setting = book[key]
  if type(setting) ~= "function" then return setting end
  local amount = setting(...)
  if type(amount) == "number" and amount >= 0 and amount < math.huge then return amount end
  local defined = debug.getinfo(setting, "S")
  error(("%s:%d: %s must return a number from 0 up, not %s")
    :format(defined.short_src, defined.linedefined, key, tostring(amount)), 0)
end

return rulebook
