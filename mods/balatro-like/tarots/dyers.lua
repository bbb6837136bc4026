local run = require "rules.run"

local function dye(self, event)
  for _, card in ipairs(event.cards) do run.alter(card, { suit = self.config.suit }) end
end

local function dyer(id, suit)
  return tarot {
    id = id, targets = 3, text = "Turns up to {targets} cards into {suit}s", config = { suit = suit },
    scripts = { use = dye },
  }
end

return { dyer("sexton", "spades"), dyer("suitor", "hearts"), dyer("forester", "clubs"), dyer("jeweller", "diamonds") }
