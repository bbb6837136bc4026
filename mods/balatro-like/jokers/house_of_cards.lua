local run = require "rules.run"

local function is_live_face(card)
  return card:is_face() and not card.debuffed
end

return joker {
  name = "House of Cards", family = "grows_and_resets", rarity = "common", cost = 6,
  text = "Gains +{gain} Mult with each hand, but resets if a face card scores (now +{mult})",
  config = { gain = 1 },
  state = { mult = 0 },
  scripts = {
    hand_played = function(self, event)
      if event.hand.scoring:find(is_live_face) then return run.reset(self, "mult", 0) end
      run.grow(self, "mult", self.config.gain)
    end,
    hand_scored = { { name = "add_mult", amount = "$mult" } },
  },
}
