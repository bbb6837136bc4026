local round = require "rules.round"

return boss {
  name = "Pickpocket", colour = { 0.65, 0.3, 0.22 },
  text = "Discards {cards} random held cards whenever you play",
  config = { cards = 2 },
  scripts = {
    hand_played = function(self, _, game)
      local held = game:random("pickpocket"):shuffle(game:zone("hand"))
      round.throw_away(game, { unpack(held, 1, math.min(#held, self.config.cards)) })
    end,
  },
}
