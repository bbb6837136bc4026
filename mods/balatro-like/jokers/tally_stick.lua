return joker {
  name = "Tally Stick", family = "reads_run", rarity = "common", cost = 5,
  text = "+{mult} Mult for each time you have played this type of hand in this run",
  config = { mult = 1 },
  scripts = {
    hand_scored = function(self, event, game)
      event.score:add_mult(self.config.mult * game.state.times_played[event.hand.key])
    end,
  },
}
