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

--- The query "what_if", between rounds: what an imagined hand would score in the middle of a round, with no luck.
--- The jokers may be any that are owned or on show, in any order, and with any of their state imagined too.
---@param game hotdeck.Game
---@param question { jokers: { id: integer, state?: table }[], hand: { played: string[], held?: string[] } }
---@return number? points
return function(game, _, question)
  if game.phase == "round" then return nil end
  return (game:preview(function()
    if #game:zone("hand") > 0 then deck.gather(game) end
    if not line_up(game, question.jokers) then return nil end
    local state, played = game.state, imagine(game, question.hand.played)
    imagine(game, question.hand.held)
    state.hands, state.discards, state.hands_played, state.discards_made = 3, 1, 1, 2
    state.played_this_round = {}
    round.lay_down(game, played)
    return huge.ratio(scoring.tally(game, played):points(), 1)
  end))
end
