-- A script can be a function, and can use the game's own modules.
local run = require "rules.run"

return joker {
  rarity = "rare", cost = 8, art = "assets/gull.png",
  text = "Earn ${dollars} for each played card that does not score",
  config = { dollars = 1 },
  scripts = {
    hand_played = function(self, event, game)
      local scraps = #event.hand.played - #event.hand.scoring
      if scraps > 0 then run.pay(game, scraps * self.config.dollars, self) end
    end,
  },
}
