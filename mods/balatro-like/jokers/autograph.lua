local run = require "rules.run"

return joker {
  name = "Autograph", family = "in_round_income", rarity = "common", cost = 4,
  text = "Each scored face card has a {odds} in {one_in} chance to earn ${dollars}",
  config = { dollars = 2, one_in = 2 },
  scripts = {
    card_scored = function(self, event, game)
      if event.card:is_face() and run.roll(game, "autograph", self.config.one_in) then
        run.pay(game, self.config.dollars)
      end
    end,
  },
}
