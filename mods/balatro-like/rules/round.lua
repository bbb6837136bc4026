local blinds = require "rules.blinds"
local deck = require "rules.deck"
local huge = require "rules.huge"
local locale = require "hotdeck.locale"
local payout = require "rules.payout"
local run = require "rules.run"
local scoring = require "rules.scoring"

--- One round against a blind: playing and discarding until it is won or lost.
local round = {}

local function finish(game, saved)
  local state = game.state
  game:emit("round_won", { saved = saved, text = saved and "You are let off" or "The blind is beaten" })
  state.totals.unused_discards = state.totals.unused_discards + state.discards
  scoring.trigger_each(game, game:zone("hand"):cards(), "count_held_passes", "card_kept", {})
  payout.open(game, saved)
  blinds.lift_boss(game)
  deck.gather(game)
  if state.blind == blinds.BOSS and state.ante >= game.options.final_ante and not state.won then
    state.won, game.phase = state.ante, "won"
  end
end

local function lose(game)
  if game:signal("round_lost", { saved = false }).saved then return finish(game, true) end
  if not game.options.sandbox or deck.size(game) == 0 then
    game.state.over = true
    return
  end
  blinds.lift_boss(game)
  deck.gather(game)
  game.phase = "blinds"
end

--- Ends the round if it is won or lost, and otherwise refills the hand.
---@param game hotdeck.Game
---@param after? "start"|"play"|"discard" with none, it draws only into an empty hand
function round.go_on(game, after)
  local state, hand = game.state, game:zone("hand")
  if game:value("boss_off") then blinds.disable_boss(game) end
  if huge.at_least(state.score, blinds.target(game)) then return finish(game) end
  if state.hands > 0 and (after or #hand == 0) then deck.refill(game, after or "discard") end
  if state.hands <= 0 or #hand == 0 then lose(game) end
end

---@param game hotdeck.Game
function round.start(game)
  local state = game.state
  game.phase = "round"
  blinds.enter(game)
  state.round, state.score = state.round + 1, 0
  state.hands_played, state.discards_made, state.played_this_round = 0, 0, {}
  state.hands = math.max(1, math.floor(game:value("hands")))
  state.discards = math.max(0, math.floor(game:value("discards")))
  game:emit("round_started", { round = state.round, text = "Round " .. state.round })
  game:signal("round_started", { boss = state.blind == blinds.BOSS })
  game:zone("deck"):shuffle(game:random("shuffle"))
  round.go_on(game, "start")
end

--- The card that a boss insists on, while that is in hand.
---@param game hotdeck.Game
---@return hotdeck.Object?
function round.forced_card(game)
  local card = game:object(game.state.forced_card)
  return card and card.zone.name == "hand" and card or nil
end

---@param game hotdeck.Game
---@param cards hotdeck.List
---@return boolean allowed
---@return string? reason
function round.can_pick(game, _, cards)
  local forced = round.forced_card(game)
  if not forced or cards:find(forced) then return true end
  if not forced.face_up then return false, "the marked card must be one of them" end
  return false, locale.text("{card} must be one of them", { card = forced.name })
end

--- Spends a hand on some cards, short of scoring them.
---@param game hotdeck.Game
---@param cards hotdeck.List
function round.lay_down(game, cards)
  local state = game.state
  local totals = state.totals
  state.hands, state.hands_played = state.hands - 1, state.hands_played + 1
  totals.hands, totals.cards_played = totals.hands + 1, totals.cards_played + #cards
  game:zone("played"):take(cards)
end

---@param game hotdeck.Game
---@param cards hotdeck.List
function round.play(game, _, cards)
  round.lay_down(game, cards)
  scoring.score(game, cards)
  local number = game.state.round
  for _, card in ipairs(game:zone("played")) do card.played_in = number end
  game:zone("spent"):take(cards)
  round.go_on(game, "play")
end

---@param game hotdeck.Game
---@return boolean
function round.can_discard(game)
  return game.state.discards > 0
end

--- Discards cards without spending a discard, as a boss may.
---@param game hotdeck.Game
---@param cards hotdeck.List
function round.throw_away(game, cards)
  for _, card in ipairs(cards) do run.reveal(card) end
  scoring.announce_each(game, cards, "card_discarded")
  game:zone("spent"):take(cards)
end

---@param game hotdeck.Game
---@param cards hotdeck.List
function round.discard(game, _, cards)
  local state = game.state
  state.discards, state.discards_made = state.discards - 1, state.discards_made + 1
  state.totals.cards_discarded = state.totals.cards_discarded + #cards
  game:signal("discarding", { cards = cards })
  round.throw_away(game, cards)
  round.go_on(game, "discard")
end

return round
