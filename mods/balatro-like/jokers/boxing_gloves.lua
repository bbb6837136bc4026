return joker {
  name = "Boxing Gloves", family = "round_resources", rarity = "uncommon", cost = 6,
  text = "When a round starts, gain {hands} hand(s) and lose all your discards",
  config = { hands = 3 },
  scripts = {
    round_started = function(self, _, game)
      game.state.hands, game.state.discards = game.state.hands + self.config.hands, 0
    end,
  },
}
