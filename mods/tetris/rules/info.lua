--- What a player sees beside the public state.
local field = require "rules.field"
local lock_delay = require "rules.lock_delay"
local piece = require "rules.piece"
local queue = require "rules.queue"
local rulebook = require "rules.rulebook"
local shapes = require "rules.shapes"
local summary = require "rules.summary"

---@return tetris.Falling?
local function falling(state, book)
  local shape, x, y = piece.locate(state, book)
  if state.ending or not (shape and x and y) then return nil end
  return {
    kind = state.kind, cells = shapes.cells_at(shape, x, y), lock = lock_delay.progress(state, book),
    ghost = book.ghost and shapes.cells_at(shape, x, y - field.room_below(state.stack, shape, x, y)) or nil,
  }
end

---@param game hotdeck.Game
---@return tetris.Info
return function(game)
  local state, book = game.state --[[@as tetris.State]], rulebook.of(game)
  local colors, previews, held = {}, {}, book.pieces[state.held]
  for _, kind in ipairs(book.kinds) do colors[kind] = book.pieces[kind].color end
  for i, kind in ipairs(queue.shown(state, book)) do previews[i] = book.pieces[kind].preview end
  local info = {
    ruleset = book.ruleset, mode = book.mode, goal = book.goal, width = field.WIDTH, height = field.SHOWN,
    colors = colors, piece = falling(state, book), next = previews,
    hold = held and held.preview, has_hold = book.holds > 0, can_hold = state.holds < book.holds,
  }
  info.summary = summary.of(state, info)
  return info
end
