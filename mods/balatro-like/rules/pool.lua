local cards = require "rules.cards"
local hands = require "rules.hands"

--- Random draws of jokers, consumables, vouchers, tags, packs, editions and playing cards.
local pool = {}

local RARITIES = { { id = "common", weight = 70 }, { id = "uncommon", weight = 25 }, { id = "rare", weight = 5 } }
local CHANCE_OF_ENHANCEMENT, CHANCE_OF_SEAL = 0.4, 0.2
local BLIND_PICKS = 40 -- before the whole list is sifted, which is slower and just as fair

-- Where one of a kind, owned or on show, keeps another from turning up.
local CONSUMABLE_ZONES = { "consumables", "in_use", "shop", "pack" }
local SEEN_IN = {
  joker = { "jokers", "shop", "pack" }, voucher = { "vouchers", "shop_vouchers" },
  tarot = CONSUMABLE_ZONES, planet = CONSUMABLE_ZONES, spectral = CONSUMABLE_ZONES,
}

--- One of some options, or nil if none has any weight.
---@generic T
---@param random hotdeck.Random
---@param options T[]
---@param weight_of fun(option: T): number
---@return T?
function pool.weighted(random, options, weight_of)
  local weights, total = {}, 0
  for i = 1, #options do
    weights[i] = math.max(0, weight_of(options[i]))
    total = total + weights[i]
  end
  local roll = random:float() * total
  for i = 1, #options do
    roll = roll - weights[i]
    if roll < 0 then return options[i] end
  end
end

local function seen(game, kind)
  local ids = {}
  if not SEEN_IN[kind] or kind ~= "voucher" and game:value("duplicates") then return ids end
  for _, zone in ipairs(SEEN_IN[kind]) do
    for _, item in ipairs(game:zone(zone)) do
      if item.kind == kind then ids[item.definition] = true end
    end
  end
  return ids
end

--- Whether the run has come far enough for a definition to turn up.
---@param game hotdeck.Game
---@param definition hotdeck.Object
---@return boolean
function pool.is_available(game, definition)
  if (definition.first_ante or 1) > math.max(1, game.state.ante) then return false end
  if definition.kind == "planet" and not hands.is_known(game, game:definition(definition.hand, "hand")) then
    return false
  end
  if definition.needs and not game:zone("vouchers"):find(game:definition(definition.needs, "voucher").id) then
    return false
  end
  return not definition.available or definition.available(definition, game)
end

local function draw_where(game, kind, random, wanted)
  local all, taken = game:definitions(kind), seen(game, kind)
  local function fits(definition)
    return definition and wanted(definition) and not taken[definition.id] and pool.is_available(game, definition)
  end
  for _ = 1, BLIND_PICKS do
    local definition = random:pick(all)
    if fits(definition) then return definition end
  end
  return random:pick(all:filter(fits))
end

--- A definition that the player neither owns nor sees on show, or nil if there is none.
---@param game hotdeck.Game
---@param kind string
---@param purpose string of the random stream
---@param rarity? string of a joker; otherwise drawn by weight, and never legendary
---@return hotdeck.Object?
function pool.draw(game, kind, purpose, rarity)
  local random = game:random(purpose)
  if kind ~= "joker" then
    return draw_where(game, kind, random, function(definition) return (definition.chance or 0) == 0 end)
  end
  local wanted = rarity or pool.weighted(random, RARITIES, function(option) return option.weight end).id
  return draw_where(game, kind, random, function(joker) return joker.rarity == wanted end)
    or not rarity and draw_where(game, kind, random, function(joker) return joker.rarity ~= "legendary" end) or nil
end

--- By its small chance, one of the cards that are found only in packs of a kind.
---@param game hotdeck.Game
---@param holds string
---@return hotdeck.Object?
function pool.rare_find(game, holds)
  local roll = game:random("rare_find"):float()
  for _, spectral in ipairs(game:definitions("spectral")) do
    for _, kind in ipairs(spectral.found_in or {}) do
      if kind == holds then roll = roll - spectral.chance end
    end
    if roll < 0 then return not seen(game, "spectral")[spectral.id] and spectral or nil end
  end
end

--- The key of an edition by its listed chance, or more often nil.
---@param game hotdeck.Game
---@param purpose string
---@param chance "joker_chance"|"card_chance"
---@return string?
function pool.edition(game, purpose, chance)
  local roll, rate = game:random(purpose):float(), game:value("edition_rate")
  for _, edition in ipairs(game:definitions("edition")) do
    roll = roll - edition[chance] * (edition.slots == 0 and rate or 1)
    if roll < 0 then return edition.key end
  end
end

--- The key of one of the editions that a playing card can have, the commoner ones more often.
---@param game hotdeck.Game
---@param purpose string
---@return string?
function pool.some_edition(game, purpose)
  local edition = pool.weighted(game:random(purpose), game:definitions("edition"), function(e) return e.card_chance end)
  return edition and edition.key
end

--- The key of a random enhancement or seal.
---@param game hotdeck.Game
---@param kind "enhancement"|"seal"
---@param purpose string
---@param wanted? fun(modifier: hotdeck.Object): boolean
---@return string?
function pool.modifier(game, kind, purpose, wanted)
  local all = game:definitions(kind)
  local modifier = game:random(purpose):pick(wanted and all:filter(wanted) or all)
  return modifier and modifier.key
end

--- The properties of a random playing card.
---@param game hotdeck.Game
---@param purpose string
---@param fancy? boolean it may have modifiers, as in a pack
---@return table
function pool.card(game, purpose, fancy)
  local random = game:random(purpose)
  local card = { kind = "card", rank = random:integer(2, cards.ACE), suit = random:pick(cards.SUITS) }
  if not fancy then return card end
  if random:float() < CHANCE_OF_ENHANCEMENT then card.enhancement = pool.modifier(game, "enhancement", purpose) end
  if random:float() < CHANCE_OF_SEAL then card.seal = pool.modifier(game, "seal", purpose) end
  card.edition = pool.edition(game, purpose, "card_chance")
  return card
end

--- Puts a definition, or a playing card's properties, on show. A joker may have an edition.
---@param game hotdeck.Game
---@param zone "shop"|"pack"
---@param what hotdeck.Object|table
---@return hotdeck.Object
function pool.show(game, zone, what)
  local card = game:zone(zone):spawn(what, what.kind == "joker" and {
    edition = pool.edition(game, zone .. "_edition", "joker_chance"),
  } or nil)
  if game:hears("stocked") then
    local roll = game:random("stocked"):float()
    game:signal("stocked", { card = card, source = card, in_shop = zone == "shop", roll = roll })
  end
  return card
end

return pool
