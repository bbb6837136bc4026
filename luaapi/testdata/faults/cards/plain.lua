local tasks = require "tasks"

card { id = "pebble" }
card { id = "wolf", type = "creature" }
for _, id in ipairs { "amber", "beryl", "coral", "flint", "garnet" } do card { id = id } end

card { id = "mint", scripts = { manual = { tasks.gain(2, "gold") } } }
card { id = "crank", scripts = { manual = { { name = "rotate_card", subject = "self", degrees = 90 } } } }
card { id = "tally", state = { uses = 1 }, text = "", scripts = { manual = function(self, _, game)
  self.state.uses, game.state.tally = self.state.uses + 1, game.state.tally + 1
end } }
