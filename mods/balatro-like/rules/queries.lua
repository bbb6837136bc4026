local deck = require "rules.deck"
local hands = require "rules.hands"
local round = require "rules.round"
local scoring = require "rules.scoring"

--- What a window or a bot may ask, by me:query(name, argument). None of it changes anything, or tells of a hidden card.
local queries = {}

--- The face-up cards of the hand that a list of ids or keys names, one for each.
local function selected(game, selection)
  local wanted = {}
  for _, name in ipairs(type(selection) == "table" and selection or {}) do wanted[name] = (wanted[name] or 0) + 1 end
  local function claim(name)
    wanted[name] = (wanted[name] or 0) - 1
    return wanted[name] >= 0
  end
  return game:zone("hand"):filter(function(card) return card.face_up and (claim(card.id) or claim(card.key)) end)
end

local function is_face_down(card)
  return not card.face_up
end

--- The hand type that some cards would be, and its base chips and mult.
---@param game hotdeck.Game
---@param selection any a list of their ids or keys
---@return table?
function queries.hand(game, _, selection)
  local cards = selected(game, selection)
  local hand = #cards > 0 and hands.classify(game, cards)
  if not hand then return nil end
  local level, chips, mult = hands.base(game, hand)
  local boss = game:zone("blind"):top()
  return {
    key = hand.key, name = hand.name, level = level, chips = chips, mult = mult,
    scoring = hand.scoring:map(function(card) return card.id end),
    refused = game:value("forbidden", { hand = hand }) and (boss and boss.text or "Not allowed") or nil,
  }
end

--- What some cards would score with no luck at all. It is `uncertain` if chance or a hidden card could change that.
---@param game hotdeck.Game
---@param selection any a list of their ids or keys
---@return { chips: poker.Huge, mult: poker.Huge, points: poker.Huge, uncertain: boolean }?
function queries.score(game, _, selection)
  local cards = selected(game, selection)
  if game.phase ~= "round" or #cards == 0 or game:zone("jokers"):find(is_face_down) then return nil end
  local hidden = game:zone("hand"):filter(is_face_down)
  local preview, by_chance = game:preview(function()
    game:zone("spent"):take(hidden)
    round.lay_down(game, cards)
    local score = scoring.tally(game, cards)
    return { chips = score.chips, mult = score.mult, points = score:points() }
  end)
  preview.uncertain = by_chance or #hidden > 0
  return preview
end

local function sort_key(card)
  return ("%s %02d %s %s"):format(card.suit, card.rank, card.label, card.bonus_chips)
end

--- Every card that the player owns, in a fixed order and with no id. Those not seen yet in this round are `left`.
---@param game hotdeck.Game
---@return hotdeck.Card[]
function queries.deck(game)
  local listed = deck.cards(game):map(function(card)
    local shown = card:describe()
    shown.left = card.zone.name == "deck" or card.zone.name == "hand" and not card.face_up
    return { key = sort_key(shown) .. tostring(shown.played_in) .. tostring(shown.left), card = shown }
  end)
  table.sort(listed, function(a, b) return a.key < b.key end)
  return listed:map(function(entry) return entry.card end)
end

--- How many cards of each suit the player owns.
---@param game hotdeck.Game
---@return table<string, integer>
function queries.suits(game)
  local counts = { spades = 0, hearts = 0, clubs = 0, diamonds = 0 }
  for _, card in ipairs(deck.cards(game)) do
    if not card.rankless then counts[card.suit] = counts[card.suit] + 1 end
  end
  return counts
end

--- Every definition of a kind, as a card.
---@param game hotdeck.Game
---@param kind string
---@return hotdeck.Card[]
function queries.catalogue(game, _, kind)
  return game:definitions(kind):map(function(definition) return definition:describe() end)
end

queries.what_if = require "rules.what_if"

return queries
