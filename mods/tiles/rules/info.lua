-- What a player sees of the attempt: view.info.

local attempt = require "rules.attempt"
local board = require "rules.board"
local levels = require "rules.levels"
local summary = require "rules.summary"
local tools = require "rules.tools"
local tray = require "rules.tray"

--- By full id. The campaign changes only with a reload, which starts this afresh.
local titles = { [""] = { level = "draft", name = "Draft" } }

local function title_of(game, id)
  local campaign = game:definitions("level")
  for place, definition in ipairs(campaign) do
    if definition.id == id then
      local following = campaign[place + 1]
      return { level = levels.id_of(definition), name = definition.name, next = following and levels.id_of(following) }
    end
  end
  local short = levels.id_of { id = id }
  return { level = short, name = short } -- its file is gone
end

---@param game hotdeck.Game
---@return tiles.Info
return function(game)
  local state, laid = attempt.see(game)
  titles[state.level] = titles[state.level] or title_of(game, state.level)
  local title, info = titles[state.level], attempt.tiles(state) --[[@as tiles.Info]]
  info.level, info.name, info.next, info.layout = title.level, title.name, title.next, laid.fingerprint
  info.total, info.left = #info.faces, board.count(state.marks)
  info.proven, info.hint, info.tools = state.proven, state.hint, {}
  for _, name in ipairs(tools.NAMES) do info.tools[name] = tools.has(game, state, name) end
  info.full = tray.is_full(state) and info.tools.revive and not state.gave_up
  info.summary = summary(info, state, laid)
  return info
end
