local cards = require "rules.cards"

--- The kings, queens and jacks, if there is at least one of each.
---@param found poker.Shape
local function officers(found)
  local seated, ranks = {}, 0
  for _, group in ipairs(found.groups) do
    if group[1].rank >= cards.JACK and group[1].rank <= cards.KING then
      ranks = ranks + 1
      for _, card in ipairs(group) do seated[#seated + 1] = card end
    end
  end
  return ranks == 3 and seated or nil
end

hand {
  name = "Captain's Table", rank = 4.5, -- between Three of a Kind and a Straight
  chips = 35, mult = 3, chips_per_level = 25, mult_per_level = 2,
  find = officers,
}

planet {
  id = "lodestar", hand = "captains_table", art = "assets/lodestar.png", colour = { 0.35, 0.72, 0.85 },
  text = "Level up {hand} (a King, a Queen and a Jack): +{chips_gained} Chips and +{mult_gained} Mult",
  scripts = { use = { { name = "level_up", hand = "$hand" } } },
}
