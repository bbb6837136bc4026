local pool = require "rules.pool"
local run = require "rules.run"

return joker {
  name = "Letter Opener", family = "creates", rarity = "common", cost = 4,
  text = "Opening a pack has a {odds} in {one_in} chance to create a Tarot, if there is room",
  config = { one_in = 2 },
  scripts = {
    pack_opened = function(self, _, game)
      if run.roll(game, "letter_opener", self.config.one_in) then
        run.create(game, pool.draw(game, "tarot", "letter_opener"))
      end
    end,
  },
}
