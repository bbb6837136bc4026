local List = require "hotdeck.list"
local cards = require "rules.cards"
local deck = require "rules.deck"
local huge = require "rules.huge"
local round = require "rules.round"
local scoring = require "rules.scoring"

local ON_SHOW = { jokers = true, shop = true, pack = true }

local function line_up(game, wanted)
  local jokers, chosen = game:zone("jokers"), {}
  for i, entry in ipairs(wanted) do
    local joker = game:object(entry.id)
    if not (joker and joker.kind == "joker" and joker.face_up and ON_SHOW[joker.zone.name]) then return false end
    for key, value in pairs(entry.state or {}) do joker.state[key] = value end
    chosen[i], chosen[joker] = joker, true
  end
  game:zone("shop"):take(jokers:filter(function(joker) return not chosen[joker] end))
  jokers:take(chosen)
  return true
end

local function imagine(game, keys)
  local imagined = List.new()
  for i, key in ipairs(keys or {}) do
    local card = cards.parse(key)
    card.kind = "card"
    imagined[i] = game:zone("hand"):spawn(card)
  end
  return imagined
end

local function score(game, hand)
  local played = imagine(game, hand.played)
  imagine(game, hand.held)
  round.lay_down(game, played)
  return huge.ratio(scoring.tally(game, played):points(), 1)
end

--- The query "what_if", between rounds: what some imagined hands would score in the middle of a round, with no luck.
--- The jokers may be any that are owned or on show, in any order, and with any of their state imagined too.
---@param game hotdeck.Game
---@param question { jokers: { id: integer, state?: table }[], hands: { played: string[], held?: string[] }[] }
---@return number[]? points for each hand
return function(game, _, question)
  if game.phase == "round" then return nil end
  return (game:preview(function()
    deck.gather(game)
    if not line_up(game, question.jokers) then return nil end
    local state, points = game.state, {}
    state.hands, state.discards, state.hands_played, state.discards_made = 3, 1, 1, 2
    state.played_this_round = {}
    for i, hand in ipairs(question.hands) do points[i] = game:preview(function() return score(game, hand) end) end
    return points
  end))
end
