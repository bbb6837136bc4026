--- What to bid and what to play, for the smart bot and for hints. It is given a hand and the public state, and no more.
local cards = require "rules.cards"
local follow = require "rules.advice.follow"
local hands = require "rules.hands"
local judge = require "rules.judge"
local lead = require "rules.advice.lead"
local plays = require "rules.plays"
local reading = require "rules.reading"
local sight = require "rules.advice.sight"
local split = require "rules.advice.split"
local tally = require "rules.tally"

local advice = {}

local SCORE_TO_BID = { 3, 5, 7 }

---@class doudizhu.Advice
---@field play doudizhu.Reading
---@field rating number where there is a play to beat, 0 or less is no better than a pass

--- 6 for a bomb, 8 for both jokers or else 4 for the big and 3 for the small, and 2 for each 2.
---@param hand doudizhu.CardId[]
---@return integer
function advice.hand_score(hand)
  local held = tally.of_pile(hands.arrange(hand))
  local small, big = held.counts[cards.SMALL_JOKER], held.counts[cards.BIG_JOKER]
  local jokers = small + big == 2 and 8 or 4 * big + 3 * small
  return 6 * #held.with[4] + jokers + 2 * held.counts[cards.TWO]
end

--- Exactly what the hand is worth, if that is still open.
---@param hand doudizhu.CardId[]
---@param stake integer
---@return integer|"pass"
function advice.bid(hand, stake)
  local score, wanted = advice.hand_score(hand), 0
  for bid, least in ipairs(SCORE_TO_BID) do
    if score >= least then wanted = bid end
  end
  return wanted > stake and wanted or "pass"
end

local function is_better(a, b)
  if a.rating ~= b.rating then return a.rating > b.rating end
  return a.play.ranks < b.play.ranks
end

local function rate(book, state, seat, hand)
  local pile, to_beat = hands.arrange(hand), judge.to_beat(book, state)
  local held = tally.of_pile(pile)
  local cores = to_beat and plays.cores(book, held, to_beat)
  if cores and #cores == 0 then return {} end
  local whole = reading.of(book, cards.ranks(pile))
  if whole and (not to_beat or reading.beats(whole.core, to_beat)) then return { { play = whole, rating = 1 } } end
  local seen = sight.new(book, state, seat, held)
  return cores and follow(seen, split.groups(seen), cores) or lead(seen, split.groups(seen))
end

--- Good legal plays, best first. There are none only if the seat must pass.
---@param book doudizhu.Rulebook
---@param state table only its public keys are read
---@param seat integer
---@param hand doudizhu.CardId[]
---@return doudizhu.Advice[]
function advice.plays(book, state, seat, hand)
  local rated, listed = {}, {}
  for _, one in ipairs(rate(book, state, seat, hand)) do
    if not listed[one.play] then rated[#rated + 1], listed[one.play] = one, true end -- a split may hold a play twice
  end
  table.sort(rated, is_better)
  return rated
end

--- The ranks to play, or "pass".
---@param book doudizhu.Rulebook
---@param state table only its public keys are read
---@param seat integer
---@param hand doudizhu.CardId[]
---@return string
function advice.choose(book, state, seat, hand)
  local best = advice.plays(book, state, seat, hand)[1]
  return best and (best.rating > 0 or state.to_beat == "") and best.play.ranks or "pass"
end

return advice
