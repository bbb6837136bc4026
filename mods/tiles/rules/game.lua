local attempt = require "rules.attempt"
local board = require "rules.board"
local tools = require "rules.tools"
local tray = require "rules.tray"

local function result(game)
  local state = attempt.see(game)
  if tray.is_full(state) and (state.gave_up or not tools.has(game, state, "revive")) then
    return { winners = {}, text = "The tray is full." }
  end
  if board.any_left(state.marks) or #tray.takeable(state) > 0 then return nil end
  return { winners = { 1 }, text = "The level is cleared." } -- kinds come in threes, so the tray is empty too
end

local function tools_used(game)
  local count = 0
  for _ in pairs(game.state.used) do count = count + 1 end
  return count
end

return rules {
  options = { level = { default = "", kind = "level" }, draft = "", tools = true },
  undo = false, -- the tool take_back is the only way back
  setup = attempt.setup,
  actions = require "rules.actions",
  info = require "rules.info",
  queries = require "rules.queries",
  redeal = tools.redeal,
  result = result,
  metrics = {
    { name = "tiles_left", measure = function(game) return board.count(game.state.marks) end },
    { name = "tools_used", measure = tools_used },
  },
}
