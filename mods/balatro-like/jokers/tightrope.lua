local run = require "rules.run"

local function is_played_most(game, key)
  local times_played = game.state.times_played
  for other, times in pairs(times_played) do
    if other ~= key and times >= times_played[key] then return false end
  end
  return true
end

return joker {
  name = "Tightrope", family = "grows_and_resets", rarity = "rare", cost = 8,
  text = "Gains x{gain} Mult with each hand, but resets when you play your most played hand type (now x{factor})",
  config = { gain = 0.2 },
  state = { factor = 1 },
  scripts = {
    hand_played = function(self, event, game)
      if is_played_most(game, event.hand.key) then return run.reset(self, "factor", 1) end
      run.grow(self, "factor", self.config.gain)
    end,
    hand_scored = { { name = "times_mult", amount = "$factor" } },
  },
}
