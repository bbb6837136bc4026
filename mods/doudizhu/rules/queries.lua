--- What a seat may ask. Each reply follows from its own hand and the public state.
local advice = require "rules.advice"
local cards = require "rules.cards"
local hands = require "rules.hands"
local judge = require "rules.judge"
local rulebook = require "rules.rulebook"

local queries = { combinations = rulebook.combinations }

local function describe(state, seat, play, named)
  return judge.describe(play, (hands.take(state[hands.KEYS[seat]], play, named)))
end

---@param game hotdeck.Game
---@param seat integer
---@param sent any
---@return doudizhu.Verdict
function queries.judge(game, seat, sent)
  local play, refusal, named = judge.play(rulebook.of(game), game.state, seat, sent)
  return { play = play and describe(game.state, seat, play, named), refusal = refusal }
end

---@param game hotdeck.Game
---@param seat integer
---@return doudizhu.Play[]
function queries.hint(game, seat)
  if game.phase ~= "playing" then return {} end
  local state, hints = game.state, {}
  for i, advised in ipairs(advice.plays(rulebook.of(game), state, seat, cards.list(state[hands.KEYS[seat]]))) do
    hints[i] = describe(state, seat, advised.play)
  end
  return hints
end

return queries
