local locale = require "hotdeck.locale"

return joker {
  name = "Crossroads", family = "round_resources", rarity = "uncommon", cost = 6,
  text = "When a round starts, choose +{hands} hand(s) or +{discards} discard(s)",
  config = { hands = 1, discards = 2 },
  scripts = {
    round_started = function(self, _, game)
      local road = game:ask(1, "Which way?", {
        { text = locale.text("+{hands} hand(s)", self.config), gives = "hands" },
        { text = locale.text("+{discards} discard(s)", self.config), gives = "discards" },
      })
      game.state[road.gives] = game.state[road.gives] + self.config[road.gives]
    end,
  },
}
