local huge = require "rules.huge"
local run = require "rules.run"

local function balance(_, event)
  local mean = huge.floor(huge.times(huge.add(event.score.chips, event.score.mult), 0.5))
  event.score:set(mean, mean)
end

local function give_tag(self, _, game)
  run.give_tag(game, assert(game:definition(self.config.tag, "tag")))
end

return {
  deck {
    id = "journeyman", order = 13, colour = { 0.25, 0.58, 0.38 },
    text = "No interest. A won round pays ${per_hand} for each hand left and ${per_discard} for each discard left",
    config = { per_hand = 2, per_discard = 1 },
    scripts = {
      alterants = {
        { value = "interest_rate", at_most = 0 }, { value = "hand_pay", set = "$per_hand" },
        { value = "discard_pay", set = "$per_discard" },
      },
    },
  },
  deck {
    id = "looking_glass", order = 14, colour = { 0.55, 0.7, 0.8 }, text = "Gain a Carbon Copy tag after each boss",
    config = { tag = "carbon_copy" }, scripts = { round_won = { filter_boss = true, give_tag } },
  },
  deck {
    id = "equinox", order = 15, colour = { 0.75, 0.35, 0.65 },
    text = "Chips and Mult both become their average. Targets are {factor} times as high", config = { factor = 2 },
    scripts = { hand_totalled = balance, alterants = { { value = "target", multiply = "$factor" } } },
  },
}
