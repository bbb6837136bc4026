--- What a seat may ask. Each reply follows from its own hand and the public state.
local hands = require "rules.hands"
local judge = require "rules.judge"
local plays = require "rules.plays"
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
  local book, state, hints = rulebook.of(game), game.state, {}
  for i, play in ipairs(plays.list(book, hands.tally(state, seat), judge.to_beat(book, state))) do
    hints[i] = describe(state, seat, play)
  end
  return hints
end

return queries
