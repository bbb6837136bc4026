local run = require "rules.run"

return joker {
  name = "Piranha", family = "consumes", rarity = "uncommon", cost = 7,
  text = "When a Small or Big Blind starts, gains x{gain} Mult and eats another Joker at random (now x{factor})",
  config = { gain = 0.5 },
  state = { factor = 1 },
  scripts = {
    round_started = function(self, event, game)
      if event.boss or self.borrowed then return end
      run.grow(self, "factor", self.config.gain)
      local edible = run.other_jokers(self, game):filter(function(other) return not other.tenured end)
      if #edible > 0 then run.destroy(game:random("piranha"):pick(edible)) end
    end,
    hand_scored = { { name = "times_mult", amount = "$factor" } },
  },
}
