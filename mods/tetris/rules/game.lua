require "rules.kinds"

local catalogue = require "rules.catalogue"
local frame = require "rules.frame"
local gravity = require "rules.gravity"
local input = require "rules.input"
local piece = require "rules.piece"
local queue = require "rules.queue"
local rulebook = require "rules.rulebook"
local summary = require "rules.summary"

local RULESETS_OWN = -1
local FRAMES = { default = RULESETS_OWN, integer = true, min = RULESETS_OWN, max = 60 }
local SAMPLES = {
  "none", "none", "none", "none", "left", "left", "left", "right", "right", "right", "soft", "soft", "soft",
  "cw", "ccw", "left+cw", "right+ccw", "left+right+soft", "hold", "hard",
}

local function setup(game)
  local state, book = game.state, rulebook.of(game)
  state.level = math.max(book.first_level, math.min(game.options.level, book.last_level, book.max_level or math.huge))
  state.start_level = state.level
  piece.spawn(game, state, book, queue.take(game, state, book))
end

local function result(game)
  local state = game.state
  if not state.ending then return nil end
  local figures = ("score %d, lines %d, time %s"):format(state.score, state.lines, summary.clock(state.frames))
  if state.ending == "won" then return { winners = { 1 }, text = "Finished: " .. figures } end
  return { winners = {}, text = ("Game over (%s): %s"):format(state.ending, figures) }
end

---@return tetris.Handling
local function handling(game)
  local book, pieces = rulebook.of(game), {}
  for kind, drawn in pairs(book.pieces) do
    local pictures = {}
    for rotation = 0, 3 do pictures[rotation + 1] = drawn.shapes[rotation].picture end
    pieces[kind] = { pictures = pictures, spawn = drawn.spawn }
  end
  return { pieces = pieces, holds = book.holds, hard_drop = book.hard_drop }
end

return rules {
  options = {
    ruleset = { default = "srs", kind = "ruleset" }, mode = { default = "marathon", kind = "mode" },
    guideline_lock = false, das = FRAMES, arr = FRAMES,
    level = { default = RULESETS_OWN, integer = true, min = RULESETS_OWN },
  },
  state = require "rules.state",
  public = {
    "stack", "score", "lines", "level", "frames", "pieces", "combo", "back_to_back",
    "kind", "rotation", "x", "y", "held", "holds", "wait", "buttons",
  },
  setup = setup,
  tick = {
    rate = frame.RATE, idle = "none", text = "Hold left, right, soft, hard, cw, ccw or hold, joined by +",
    check = function(_, _, buttons) return input.check(buttons) end,
    sample = function(_, _, random) return random:pick(SAMPLES) end,
    apply = frame.pass,
  },
  result = result,
  info = require "rules.info",
  queries = {
    menu = catalogue.menu,
    handling = handling,
    gravity = function(game) return gravity.speed(rulebook.of(game), game.state.level) end,
    next = function(game) return queue.shown(game.state, rulebook.of(game)) end,
  },
  metrics = {
    { name = "score", measure = function(game) return game.state.score end },
    { name = "lines", text = "Lines cleared", measure = function(game) return game.state.lines end },
    { name = "level", text = "Level reached", measure = function(game) return game.state.level end },
    { name = "pieces", measure = function(game) return game.state.pieces end },
  },
  redeal = function(game) queue.redeal(game, game.state, rulebook.of(game)) end,
}
