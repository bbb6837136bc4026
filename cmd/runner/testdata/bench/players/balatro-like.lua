local machine, rules = require "view.machine", require "hotdeck.rules"
local run, session = require "view.run", require "view.session"
local screens = require "view.screens"

session.start("run")

return 45, function(count)
  love.mousemoved(300 + count * 97 % 800, count % 2 == 0 and 110 or 560) -- over the jokers and the hand, for tooltips
  if run.busy then return end
  if machine.overlays[1] then return screens.command("back") end
  if run.me:view().result or machine.state == "win" then
    session.leave("new_run")
    session.start("run")
    return "match"
  end
  local move = assert(rules.suggest())
  return assert(run.me:send(move.name, move.choice)) and "action"
end
