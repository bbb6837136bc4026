local run = require "rules.run"

return boss {
  name = "Flicker", colour = { 0.85, 0.75, 0.35 }, first_ante = 2,
  text = "{odds} in {one_in} cards are dealt face down",
  config = { one_in = 7 },
  scripts = {
    card_drawing = function(self, event, game)
      if run.roll(game, "flicker", self.config.one_in) then event.face_down = true end
    end,
  },
}
