local run = require "rules.run"

return joker {
  name = "Orrery", family = "levels_hands", rarity = "uncommon", cost = 5,
  text = "{odds} in {one_in} chance to level up the played hand",
  config = { one_in = 4 },
  scripts = {
    hand_played = function(self, event, game)
      if run.roll(game, "orrery", self.config.one_in) then
        run.note(game:actor() or self, "Level up!")
        run.level_up(game, event.hand.key)
      end
    end,
  },
}
