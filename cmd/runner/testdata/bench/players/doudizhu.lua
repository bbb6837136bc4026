local play, rules = require "view.play", require "hotdeck.rules"
local session, story = require "view.session", require "view.story"

play.start()

return 30, function()
  if not story.is_told() then return end
  if session.view.result then
    play.start()
    return "match"
  end
  local move = rules.suggest()
  return move and assert(session.me:send(move.name, move.choice)) and "action"
end
