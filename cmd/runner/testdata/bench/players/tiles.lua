local app, play, rules = require "view.app", require "view.play", require "hotdeck.rules"

local LEVELS = { "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12" }
local games, rested = 0, 0

local function start()
  app.show(play, { options = { level = LEVELS[games % #LEVELS + 1] }, leave = error, announce = true })
end

start()

return 30, function()
  if not play.table then return end
  if play.me:view().result then
    rested = rested + 1
    if rested % 6 > 0 then return end -- while the last board shows
    games = games + 1
    start()
    return "match"
  end
  local move = assert(rules.suggest())
  return assert(play.me:send(move.name, move.choice)) and "action"
end
