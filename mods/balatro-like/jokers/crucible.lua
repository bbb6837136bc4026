local hands = require "rules.hands"
local run = require "rules.run"

local function refine(_, event, game)
  local hand = hands.classify(game, event.cards)
  if not hand then return end
  run.note(game:actor(), "Level up!")
  run.level_up(game, hand.key)
end

return joker {
  name = "Crucible", family = "levels_hands", rarity = "rare", cost = 8,
  text = "The first discard of a round levels up the type of hand that it forms",
  scripts = { discarding = { filter_first_discard = true, refine } },
}
