local setup = {}

local OPENING_HANDS = { 3, 5 } -- the second seat's makes up for going second

local function shuffled(game, kind)
  return game:random("deal"):shuffle(game:definitions(kind))
end

--- Both decks come from one shuffled pool, so no card is in a match twice.
local function deal_cards(game)
  local pool, at = shuffled(game, "card"), 0
  for seat = 1, game.seats do
    local hand, deck = game:zone("hand", seat), game:zone("deck", seat)
    local wanted, dealt = game.options.deck, 0
    while dealt < wanted and at < #pool do
      at = at + 1
      if pool[at].dealt then
        dealt = dealt + 1
        local zone = dealt <= OPENING_HANDS[seat] and hand or deck
        zone:spawn(pool[at])
      end
    end
  end
end

--- Gives each seat a hero, a relic and its cards, and starts the first turn.
---@param game hotdeck.Game
function setup.deal(game)
  local heroes, relics = shuffled(game, "hero"), shuffled(game, "relic")
  for seat = 1, game.seats do
    game:zone("hero", seat):spawn(heroes[seat])
    game:zone("relics", seat):spawn(relics[seat])
  end
  deal_cards(game)
  game:zone("weather"):spawn("clear_skies")
  game:spawn("almanac")
  for _, law in ipairs(game:definitions("law")) do game:spawn(law) end
  game:signal("upkeep")
end

return setup
