local List = require "hotdeck.list"
local shape = require "rules.shape"

--- Says which hand type some cards are, and what that is worth.
local hands = {}

--- What scripts get as event.hand.
---@class poker.Hand
---@field key string of its type, such as "two_pair"
---@field name string
---@field played hotdeck.List the played cards, left to right
---@field scoring hotdeck.List those that score
---@field contains table<string, boolean> the keys of every type within it, its own included

local function holds(list, card)
  for i = 1, #list do
    if list[i] == card then return true end
  end
  return false
end

---@param game hotdeck.Game
---@return poker.ShapeRules
function hands.shape_rules(game)
  return {
    flush_size = game:value("flush_size"), straight_size = game:value("straight_size"),
    straight_gap = game:value("straight_gap"), suits_merge = game:value("suits_merge"),
  }
end

---@param game hotdeck.Game
---@param played hotdeck.List
---@return poker.Hand? hand nil if no type fits, as when High Card is disabled
function hands.classify(game, played)
  local found = shape.of(played, hands.shape_rules(game))
  local contains, best, best_cards = {}, nil, nil
  local types = game:definitions("hand")
  for i = 1, #types do
    local type = types[i]
    local formed = type.find(found)
    if formed then
      contains[type.key] = true
      if not best or type.rank > best.rank then best, best_cards = type, formed end
    end
  end
  if not best then return nil end

  local all_score, scoring = game:value("all_score"), List.new()
  for i = 1, #played do
    local card = played[i]
    if all_score or holds(best_cards, card) or card.rankless then scoring[#scoring + 1] = card end
  end
  return { key = best.key, name = best.name, played = played, scoring = scoring, contains = contains }
end

--- A hand type's level, and its chips and mult at that level.
---@param game hotdeck.Game
---@param type hotdeck.Object
---@return integer level
---@return number chips
---@return number mult
function hands.worth(game, type)
  local level = game.state.levels[type.key] or 1
  return level, type.chips + (level - 1) * type.chips_per_level, type.mult + (level - 1) * type.mult_per_level
end

--- What a hand starts its score from, after any boss has had its way.
---@param game hotdeck.Game
---@param hand poker.Hand
---@return integer level
---@return number chips
---@return number mult
function hands.base(game, hand)
  local level, chips, mult = hands.worth(game, assert(game:definition(hand.key, "hand")))
  local details = { hand = hand }
  local function altered(name, base)
    local changed = game:value(name, details, base)
    return changed == base and base or math.floor(changed + 0.5)
  end
  return level, altered("base_chips", chips), altered("base_mult", mult)
end

--- Whether the player knows of a hand type yet.
---@param game hotdeck.Game
---@param type? hotdeck.Object
---@return boolean
function hands.is_known(game, type)
  return type ~= nil and not type.inert and (not type.secret or game.state.times_played[type.key] ~= nil)
end

--- The key of the type that has been played most, or of the highest of those that tie.
---@param game hotdeck.Game
---@return string? key nil before any hand
function hands.most_played(game)
  local best, most, times_played = nil, 1, game.state.times_played
  for _, type in ipairs(game:definitions("hand")) do
    local times = times_played[type.key] or 0
    if times > most or times == most and (not best or type.rank > best.rank) then best, most = type, times end
  end
  return best and best.key
end

--- The key of a random type, of those that the player knows.
---@param game hotdeck.Game
---@param purpose string
---@return string?
function hands.random(game, purpose)
  local known = game:definitions("hand"):filter(function(type) return hands.is_known(game, type) end)
  local type = game:random(purpose):pick(known)
  return type and type.key
end

--- The planet that levels a type up.
---@param game hotdeck.Game
---@param key? string
---@return hotdeck.Object?
function hands.planet_of(game, key)
  return (game:definitions("planet"):find(function(planet) return game:definition(planet.hand, "hand").key == key end))
end

return hands
