local pool = require "rules.pool"

local function for_each_card(change)
  return {
    run_started = function(_, _, game)
      for _, card in ipairs(game:zone("deck")) do change(card, game) end
    end,
  }
end

local ONE_OF_EACH_COLOUR = { clubs = "spades", diamonds = "hearts" }

return {
  deck {
    id = "republic", order = 10, colour = { 0.75, 0.5, 0.38 }, text = "Start with no face cards",
    scripts = for_each_card(function(card)
      if card:is_face() then card:destroy() end
    end),
  },
  deck {
    id = "harlequin", order = 11, colour = { 0.6, 0.15, 0.22 }, text = "Start with only Spades and Hearts",
    scripts = for_each_card(function(card) card.suit = ONE_OF_EACH_COLOUR[card.suit] or card.suit end),
  },
  deck {
    id = "jumble", order = 12, colour = { 0.45, 0.65, 0.25 }, text = "Every card starts with a random rank and suit",
    scripts = for_each_card(function(card, game)
      local drawn = pool.card(game, "deck")
      card.rank, card.suit = drawn.rank, drawn.suit
    end),
  },
}
