local run = require "rules.run"

return joker {
  name = "Tip Jar", family = "in_round_income", rarity = "common", cost = 6,
  text = "Each face card held in hand has a {odds} in {one_in} chance to earn ${dollars}",
  config = { dollars = 1, one_in = 2 },
  scripts = {
    card_held = function(self, event, game)
      if event.card:is_face() and run.roll(game, "tip_jar", self.config.one_in) then
        run.pay(game, self.config.dollars)
      end
    end,
  },
}
