local cards = require "rules.cards"
local pool = require "rules.pool"
local run = require "rules.run"

local function stamp(self, event)
  for _, card in ipairs(event.cards) do run.alter(card, { seal = self.seal }) end
end

local function stamper(id, seal)
  return spectral { id = id, seal = seal, targets = 1, text = "Puts the {seal} on a card", scripts = { use = stamp } }
end

local function give_edition(_, event, game)
  for _, card in ipairs(event.cards) do run.alter(card, { edition = pool.some_edition(game, "glamour") }) end
end

local function duplicate(self, event, game)
  for _, card in ipairs(event.cards) do
    for _ = 1, self.config.copies do run.add_card(game, cards.likeness(card), "hand") end
  end
end

return {
  stamper("obol", "gold"),
  stamper("knell", "red"),
  stamper("wisp", "blue"),
  stamper("nightmare", "purple"),
  spectral { id = "glamour", targets = 1, text = "Gives a card a random edition", scripts = { use = give_edition } },
  spectral {
    id = "doppelganger", targets = 1, text = "Adds {copies} copies of a card to your deck, and draws them",
    config = { copies = 2 },
    scripts = { use = duplicate },
  },
}
