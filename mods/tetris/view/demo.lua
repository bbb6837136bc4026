-- The bot plays behind the menu, under the rules that are selected there.
local Ticker = require "hotdeck.ticker"
local choice = require "view.choice"
local rules = require "hotdeck.rules"
local settings = require "view.settings"
local stage = require "view.stage"

local demo = {}

local PACE, REST_SECONDS = 0.3, 2 -- at its own pace the bot is too quick to follow

local ticker, playing = Ticker.new(), false
---@type { choice: any, times: integer }?
local move

local function open(options)
  local opened, me = pcall(rules.open, { save = false, options = options })
  if opened then stage.sit(me, true) end
  return opened
end

---If the selected rules cannot start, the default ones play. The Play button then says why.
function demo.start()
  if not stage.me then stage.sit(rules.open { save = false }, true) end
  local chosen = choice.options(stage.me)
  local opened = open(chosen)
  local info = stage.view.info
  demo.overruled = opened and (info.mode.id ~= chosen.mode or info.ruleset.id ~= chosen.ruleset) -- by --set
  playing, move = opened or open(), nil
end

---A function for a menu's control, which keeps the new choice and shows it.
---@param name "mode"|"ruleset"|"level"
---@return fun(value: any)
function demo.setter(name)
  return function(value)
    settings.set(name, value)
    if name == "ruleset" then settings.set("level", nil) end -- each has a scale of its own
    demo.start()
  end
end

local function tick()
  if not move or move.times == 0 then move = rules.suggest() end
  if not move then return end
  stage.me:send("tick", move.choice)
  move.times = move.times - 1
end

---@param dt number
function demo.update(dt)
  for _ = 1, playing and ticker:due(dt * PACE, stage.view.tick.rate) or 0 do tick() end
  stage.update(dt)
  if playing and stage.ended > REST_SECONDS then demo.start() end
end

return demo
