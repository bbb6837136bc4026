-- The bot plays behind the menu, under the rules that are selected there.
local Ticker = require "hotdeck.ticker"
local choice = require "view.choice"
local rules = require "hotdeck.rules"
local settings = require "view.settings"
local stage = require "view.stage"

local demo = {}

local PACE, REST_SECONDS = 0.4, 2 -- at its own pace the bot is too quick to follow

local ticker = Ticker.new()
---@type { choice: any, times: integer }?
local move

---If the selected rules cannot start, the match on stage stays. Play then says why.
function demo.start()
  if not stage.me then stage.sit(rules.open { save = false }, true) end
  local opened, me = pcall(rules.open, { save = false, options = choice.options(stage.me) })
  if opened then stage.sit(me, true) end
  demo.playing, move = opened, nil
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
  if demo.playing then
    for _ = 1, ticker:due(dt * PACE, stage.view.tick.rate) do tick() end
  end
  stage.update(dt)
  if stage.ended > REST_SECONDS then demo.start() end
end

return demo
