--- A turn of play. A pass is one of the choices of `play`, so that the random bot weighs it as one play among the rest.
local announce = require "rules.announce"
local choice = require "rules.choice"
local hands = require "rules.hands"
local judge = require "rules.judge"
local plays = require "rules.plays"
local rulebook = require "rules.rulebook"
local scoring = require "rules.scoring"

local playing = {}

local NEXT = { 2, 3, 1 }

local function is_pass(book, sent)
  return sent == "pass" or not book.readings[sent] and choice.is_pass(sent)
end

---@param game hotdeck.Game
---@param seat integer
---@param random hotdeck.Random
---@return string
function playing.sample(game, seat, random)
  local book, state = rulebook.of(game), game.state
  local play = plays.draw(book, hands.tally(state, seat), judge.to_beat(book, state), random)
  return play and play.ranks or "pass"
end

---@param game hotdeck.Game
---@param seat integer
---@param sent any
---@return boolean
---@return string? refusal
function playing.check(game, seat, sent)
  local book, state = rulebook.of(game), game.state
  if is_pass(book, sent) then
    if state.to_beat ~= "" then return true end
    return false, "You lead, so you cannot pass"
  end
  local play, refusal = judge.play(book, state, seat, sent)
  return play ~= nil, refusal
end

local function pass(game, seat)
  local state = game.state
  state.turns, game.turn = state.turns .. ",", NEXT[seat]
  if NEXT[seat] == state.played_by then state.to_beat = "" end
  if game.watched then announce.pass(game, seat) end
end

---@param game hotdeck.Game
---@param seat integer
---@param sent any which `check` has accepted
function playing.apply(game, seat, sent)
  local book = rulebook.of(game)
  if is_pass(book, sent) then return pass(game, seat) end
  local state, hand = game.state, hands.KEYS[seat]
  local play, named, _ = book.readings[sent], nil, nil
  if not play then play, _, named = judge.read(book, state, seat, sent) end ---@cast play -nil
  local pile, rest = hands.take(state[hand], play, named)
  state[hand], state.turns, state.to_beat, state.played_by = rest, state.turns .. pile .. ",", play.ranks, seat
  if play.core.form.doubles then state.bombs = state.bombs + 1 end
  if game.watched then announce.play(game, seat, play, pile, #rest / 2) end
  if rest == "" then scoring.settle(game, seat) else game.turn = NEXT[seat] end
end

return playing
