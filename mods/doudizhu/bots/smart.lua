-- It follows rules/advice.lua, which the hints do too.
local advice = require "rules.advice"
local rulebook = require "rules.rulebook"

return bot {
  id = "smart",
  choose = function(view, _, me)
    if view.phase == "scored" then return "ready" end
    if view.phase == "bidding" then return "bid", advice.bid(view.info.hand, view.state.stake) end
    return "play", advice.choose(rulebook.asked_by(me), view.state, view.seat, view.info.hand)
  end,
}
