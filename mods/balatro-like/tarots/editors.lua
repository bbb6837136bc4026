local cards = require "rules.cards"
local run = require "rules.run"

local function promote(_, event)
  for _, card in ipairs(event.cards) do run.alter(card, { rank = card.rank == cards.ACE and 2 or card.rank + 1 }) end
end

local function destroy(_, event)
  for _, card in ipairs(event.cards) do run.destroy(card) end
end

local function overwrite(_, event)
  local model = event.cards[#event.cards]
  for i = 1, #event.cards - 1 do
    local card = event.cards[i]
    card.enhancement, card.edition, card.seal = nil, nil, nil
    run.alter(card, cards.likeness(model))
  end
end

return {
  tarot {
    id = "herald", targets = 2, text = "Raises up to {targets} cards by one rank. An Ace becomes a 2",
    scripts = { use = promote },
  },
  tarot { id = "reaper", targets = 2, text = "Destroys up to {targets} cards", scripts = { use = destroy } },
  tarot {
    id = "forger", targets = 2, least_targets = 2,
    text = "Pick {targets} cards: the left one becomes a copy of the right one",
    scripts = { use = overwrite },
  },
}
