local ante = require "rules.ante"
local blinds = require "rules.blinds"
local cards = require "rules.cards"
local deck = require "rules.deck"
local gifts = require "rules.gifts"
local modifiers = require "rules.modifiers"
local packs = require "rules.packs"
local round = require "rules.round"
local run = require "rules.run"

--- The actions of a run with the option `sandbox`, in which any card can be had and tried.
local sandbox = {}

local SETTABLE = { dollars = -1e9, hands = 1, discards = 0, ante = 0 } -- and the least of each
local MOST = 1e9

local function hold(definition, game, wish)
  game:zone(definition.kind == "joker" and "jokers" or "consumables"):spawn(definition, { edition = wish.edition })
end

local GIVE = {
  joker = hold, tarot = hold, planet = hold, spectral = hold,
  voucher = gifts.voucher, tag = gifts.tag, pack = gifts.pack,
  boss = function(boss, game)
    gifts.boss(boss, game)
    if game.phase ~= "round" and game.phase ~= "blinds" then return end
    while game.state.blind < blinds.BOSS do ante.advance(game) end
    if game.phase == "round" then -- it starts again, as many a boss acts only then
      deck.gather(game)
      round.start(game)
    end
  end,
}

---@param game hotdeck.Game
---@return boolean
function sandbox.is_open(game)
  return game.options.sandbox
end

local function give_card(game, card, wish)
  card.enhancement, card.edition, card.seal = wish.enhancement, wish.edition, wish.seal
  run.add_card(game, card, deck.is_dealt(game) and "hand" or "deck")
end

--- Reads an id or a card's key such as "KD", alone or as { id, kind, enhancement, edition, seal }.
---@return function? grant gives it
---@return string? reason why there is none
local function read_wish(game, wish)
  if type(wish) ~= "table" then wish = { id = wish } end
  local id = wish.id or wish[1]
  if type(id) ~= "string" or wish[2] ~= nil then return nil, "name one card, as in: give KD seal=red" end
  for _, trait in ipairs(modifiers.OF_A_CARD) do
    if wish[trait] ~= nil then
      local known, why = game:definition(tostring(wish[trait]), trait)
      if not known then return nil, why end
    end
  end
  local is_card, card = pcall(cards.parse, id)
  if is_card then return function() give_card(game, card, wish) end end
  local definition, why = game:definition(id, wish.kind and tostring(wish.kind))
  if not definition then return nil, why end
  if definition.inert or not GIVE[definition.kind] then
    return nil, ("the %s %q cannot be given"):format(definition.kind, definition.name)
  end
  return function() GIVE[definition.kind](definition, game, wish) end
end

---@param game hotdeck.Game
---@param choice any
---@return boolean allowed
---@return string? reason
function sandbox.can_give(game, _, choice)
  local grant, why = read_wish(game, choice)
  return grant ~= nil, why
end

---@param game hotdeck.Game
---@param choice any
function sandbox.give(game, _, choice)
  assert(read_wish(game, choice))()
  if game.phase == "round" then round.go_on(game) end
  if game.phase == "blinds" or game.phase == "shop" then packs.open_due(game) end
end

---@param choice any { name, number }
---@return boolean allowed
---@return string reason
function sandbox.can_set(_, _, choice)
  local least = type(choice) == "table" and SETTABLE[choice[1] or ""]
  if not least then return false, "name dollars, hands, discards or ante and a number, as in: set ante 5" end
  local value = choice[2]
  return type(value) == "number" and value % 1 == 0 and value >= least and value <= MOST,
    ("%s must be a whole number from %.0f to %.0f"):format(choice[1], least, MOST)
end

---@param game hotdeck.Game
---@param choice table
function sandbox.set(game, _, choice)
  game.state[choice[1]] = choice[2]
  if game.phase == "round" then round.go_on(game) end
end

return sandbox
