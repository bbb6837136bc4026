local blinds = require "rules.blinds"
local huge = require "rules.huge"
local run = require "rules.run"

return joker {
  name = "Lifebuoy", family = "protection", rarity = "uncommon", cost = 5, copyable = false, keepable = false,
  text = "Saves you from losing a round if you scored at least {percent}% of the target, and is then used up",
  config = { percent = 25 },
  scripts = {
    round_lost = function(self, event, game)
      local enough = huge.times(blinds.target(game), self.config.percent / 100)
      if event.saved or not huge.at_least(game.state.score, enough) then return end
      event.saved = true
      run.expire(self)
    end,
  },
}
