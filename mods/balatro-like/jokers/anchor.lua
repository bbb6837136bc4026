return joker {
  name = "Anchor", rarity = "common", cost = 5,
  text = "+{chips} Chips for each discard left",
  config = { chips = 30 },
  scripts = {
    hand_scored = function(self, event, game) event.score:add_chips(self.config.chips * game.state.discards) end,
  },
}
