local hands = require "rules.hands"
local run = require "rules.run"

return boss {
  name = "Bailiff", colour = { 0.7, 0.42, 0.12 }, first_ante = 6,
  text = "Playing your most played hand type, {hand}, leaves you with ${left}",
  config = { left = 0 },
  state = { hand = "high_card" },
  scripts = {
    offered = { all = function(self, _, game) self.state.hand = hands.most_played(game) or self.state.hand end },
    hand_played = {
      filter_hand = "$hand",
      function(self, _, game) run.pay(game, self.config.left - game.state.dollars) end,
    },
  },
}
