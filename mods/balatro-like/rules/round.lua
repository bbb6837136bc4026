local blinds = require "rules.blinds"
local deck = require "rules.deck"
local payout = require "rules.payout"
local scoring = require "rules.scoring"

--- One round against a blind: playing and discarding until it is won or lost.
local round = {}

--- Refills the hand, or ends the run if there are no hands or no cards left.
---@param game hotdeck.Game
function round.go_on(game)
  if game.state.hands > 0 then deck.refill(game) end
  if game.state.hands <= 0 or #game:zone("hand") == 0 then game.state.outcome = "lost" end
end

---@param game hotdeck.Game
function round.start(game)
  local state = game.state
  game.phase = "round"
  blinds.enter(game)
  state.round, state.score = state.round + 1, 0
  state.hands = math.max(1, math.floor(game:value("hands")))
  state.discards = math.max(0, math.floor(game:value("discards")))
  game:emit("round_started", { text = "Round " .. state.round })
  game:signal("round_started")
  game:zone("deck"):shuffle(game:random("shuffle"))
  round.go_on(game)
end

local function win(game)
  local state = game.state
  game:emit("round_won", { text = "The blind is beaten" })
  if state.blind == blinds.BOSS and state.ante >= game.options.final_ante then
    state.outcome = "won"
    return
  end
  scoring.trigger_each(game, game:zone("hand"):cards(), "count_held_passes", "card_kept", {})
  payout.open(game)
  deck.gather(game)
end

---@param game hotdeck.Game
---@param cards hotdeck.List
function round.play(game, _, cards)
  game.state.hands = game.state.hands - 1
  game:zone("played"):take(cards)
  scoring.score(game, cards)
  game:zone("spent"):take(cards)
  if game.state.score >= blinds.target(game) then win(game) else round.go_on(game) end
end

---@param game hotdeck.Game
---@return boolean
function round.can_discard(game)
  return game.state.discards > 0
end

---@param game hotdeck.Game
---@param cards hotdeck.List
function round.discard(game, _, cards)
  game.state.discards = game.state.discards - 1
  scoring.announce_each(game, cards, "card_discarded")
  game:zone("spent"):take(cards)
  round.go_on(game)
end

return round
