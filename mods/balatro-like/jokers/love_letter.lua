local run = require "rules.run"

return joker {
  name = "Love Letter", family = "per_suit", rarity = "uncommon", cost = 7,
  text = "Each scored {suit} has a {odds} in {one_in} chance to give x{factor} Mult",
  config = { factor = 1.5, suit = "hearts", one_in = 2 },
  scripts = {
    card_scored = function(self, event, game)
      if event.card:has_suit(self.config.suit) and run.roll(game, "love_letter", self.config.one_in) then
        event.score:times_mult(self.config.factor)
      end
    end,
  },
}
