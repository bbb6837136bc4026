local cards = require "rules.cards"
local run = require "rules.run"

local function trace(_, event, game)
  run.add_card(game, cards.likeness(event.hand.played[1]), "hand")
end

return joker {
  name = "Tracing Paper", family = "alters_cards", rarity = "rare", cost = 8,
  text = "If the first hand of a round is a single card, adds a copy of it to your deck and draws it",
  scripts = { hand_played = { filter_first_hand = true, filter_cards = 1, trace } },
}
