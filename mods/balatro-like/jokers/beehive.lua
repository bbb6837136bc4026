return joker {
  name = "Beehive", rarity = "common", cost = 4,
  text = "+{mult} Mult for each Joker you own",
  config = { mult = 3 },
  scripts = {
    hand_scored = function(self, event, game) event.score:add_mult(self.config.mult * #game:zone("jokers")) end,
  },
}
