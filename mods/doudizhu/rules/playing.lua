--- A turn of play. A pass is one of the choices of `play`, so that the random bot weighs it as one play among the rest.
local announce = require "rules.announce"
local choice = require "rules.choice"
local hands = require "rules.hands"
local judge = require "rules.judge"
local locale = require "hotdeck.locale"
local plays = require "rules.plays"
local rulebook = require "rules.rulebook"
local scoring = require "rules.scoring"

local playing = {}

-- These run for every action of a simulation, so they look their functions up once.
local book_of, tally_of, to_beat_of, draw = rulebook.of, hands.tally, judge.to_beat, plays.draw

local NEXT = { 2, 3, 1 }
local MUST_LEAD = locale.mark("You lead, so you cannot pass")

---@param game hotdeck.Game
---@param seat integer
---@param random hotdeck.Random
---@return string
function playing.sample(game, seat, random)
  local book, state = book_of(game), game.state
  local play = draw(book, tally_of(state, seat), to_beat_of(book, state), random)
  return play and play.ranks or "pass"
end

---@param game hotdeck.Game
---@param seat integer
---@param sent any
---@return boolean
---@return string? refusal
function playing.check(game, seat, sent)
  if sent ~= "pass" then
    local play, refusal = judge.play(book_of(game), game.state, seat, sent)
    if play then return true end
    if not choice.is_pass(sent) then return false, refusal end
  end
  if game.state.to_beat ~= "" then return true end
  return false, MUST_LEAD
end

local function pass(game, seat)
  local state, following = game.state, NEXT[seat]
  state.turns, game.turn = state.turns .. ",", following
  if following == state.played_by then state.to_beat = "" end
  if game.watched then announce.pass(game, seat) end
end

local function lay(game, seat, play, named)
  local state = game.state
  local pile, rest = hands.remove(state, seat, play, named)
  state.turns, state.to_beat, state.played_by = state.turns .. pile .. ",", play.ranks, seat
  if play.core.form.doubles then state.bombs = state.bombs + 1 end
  if game.watched then announce.play(game, seat, play, pile, #rest / 2) end
  if rest == "" then scoring.settle(game, seat) else game.turn = NEXT[seat] end
end

---@param game hotdeck.Game
---@param seat integer
---@param sent any which `check` has accepted
function playing.apply(game, seat, sent)
  if sent == "pass" then return pass(game, seat) end
  local book = book_of(game)
  local known = book.readings[sent]
  if known then return lay(game, seat, known) end
  if choice.is_pass(sent) then return pass(game, seat) end
  local play, _, named = judge.read(book, game.state, seat, sent)
  lay(game, seat, play, named)
end

return playing
