local run = require "rules.run"

local function hatch(self, _, game)
  if self.state.waited < self.config.rounds or not run.room_for(game, "joker", 1 - self.slots) then return end
  local model = game:random("chrysalis"):pick(run.other_jokers(self, game))
  if model then run.copy(model) end
end

return joker {
  name = "Chrysalis", family = "on_sell", rarity = "rare", cost = 8, copyable = false, keepable = false,
  text = "After {rounds} round(s), sell this to copy another of your Jokers at random (rounds so far: {waited})",
  config = { rounds = 2 },
  state = { waited = 0 },
  scripts = {
    round_won = { { name = "grow", key = "waited", by = 1 } },
    sold = { trigger = "self", hatch },
  },
}
