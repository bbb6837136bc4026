-- What each event of the rules looks and sounds like. One that takes time adds its steps to the queue.
local cards = require "rules.cards"
local effects = require "view.effects"
local layout = require "view.layout"
local locale = require "hotdeck.locale"
local look = require "view.look"
local particles = require "view.particles"
local places = require "view.places"
local selection = require "view.selection"
local session = require "view.session"
local shown = require "view.shown"
local sound = require "hotdeck.sound"

local T = locale.text

---@type table<string, fun(event: table, queue: hotdeck.Queue, following?: table)>
local reactions = {}

local ROUND_TIME = 0.2
local BOTTOM_TIME, BLAST_TIME, NOTICE_TIME = 1.1, 1, 1.3
local LONG_PLAY, FEW_CARDS = 5, 2

local function deal_round(card)
  local now = shown.now
  for _, seat in ipairs(now.seats) do seat.count = seat.count + 1 end
  now.deck = now.deck - #now.seats
  shown.give { card }
  sound.play "deal"
end

function reactions.dealing(event, queue, following)
  local drawn = following and following.name == "dealt" and following.cards or {}
  session.covered = #session.players > 1
  shown.clear(event.deal, #cards.deck)
  selection.clear()
  local dealt = #cards.deck - layout.BOTTOM_CARDS
  queue:add { delay = ROUND_TIME, run = function() shown.now.deck = dealt end }
  for round = 1, dealt / #shown.now.seats do
    queue:add { delay = ROUND_TIME, run = function() deal_round(drawn[round]) end }
  end
  queue:add { delay = ROUND_TIME, run = function() shown.now.phase = "bidding" end }
end

function reactions.bid(event)
  shown.now.seats[event.seat].bid = event.bid
  shown.now.stake = math.max(shown.now.stake, event.bid)
  sound.play(event.bid > 0 and "bid" or "pass")
end

function reactions.redeal(_, queue)
  effects.call_out(T "Nobody bid. Dealing again", look.text, 40)
  queue:add { delay = NOTICE_TIME }
end

function reactions.landlord(event, queue)
  local now = shown.now
  now.stake, now.landlord, now.bottom, now.showing_bottom = event.stake, event.seat, event.bottom, true
  for number, seat in ipairs(now.seats) do seat.role = number == event.seat and "landlord" or "peasant" end
  local portrait = places.side(event.seat).portrait
  particles.burst("sparks", portrait.x, portrait.y)
  sound.play "landlord"
  queue:add {
    delay = BOTTOM_TIME,
    run = function()
      for _, seat in ipairs(now.seats) do seat.bid = nil end
      now.seats[event.seat].count = now.seats[event.seat].count + #event.bottom
      if event.seat == session.view.seat then shown.give(event.bottom) end
      selection.clear()
      sound.play "deal"
    end,
  }
  queue:add { delay = ROUND_TIME, run = function() now.phase, now.showing_bottom = "playing", nil end }
end

function reactions.played(event, queue)
  local now, name = shown.now, locale.name { kind = "combination", key = event.combination, name = event.title }
  if not now.to_beat then
    for _, seat in ipairs(now.seats) do seat.latest = nil end
  end
  now.to_beat = { seat = event.seat, cards = event.cards }
  now.seats[event.seat].latest, now.seats[event.seat].count = now.to_beat, event.left
  shown.take(event.cards)
  sound.play "play"
  if event.left > 0 and event.left <= FEW_CARDS then sound.play "warning" end
  if event.doubles then
    if event.combination == "rocket" then effects.rocket(name) else effects.bomb(places.side(event.seat).hand, name) end
    queue:add { delay = BLAST_TIME, run = function() now.bombs = now.bombs + 1 end }
  elseif #event.cards >= LONG_PLAY then
    effects.call_out(name, look.text, 36)
    sound.play "chain"
  end
end

function reactions.passed(event)
  shown.now.seats[event.seat].latest = { seat = event.seat, cards = {} }
  sound.play "pass"
end

function reactions.trick_won() shown.now.to_beat = nil end

function reactions.scored(outcome, queue)
  local now, own = shown.now, session.own_seat()
  now.outcome = outcome
  selection.clear()
  if outcome.spring then effects.spring(outcome.spring == "spring" and T "Spring!" or T "Anti-spring!") end
  queue:add {
    delay = NOTICE_TIME,
    run = function()
      for number, seat in ipairs(now.seats) do seat.score = seat.score + outcome.changes[number] end
      if own and outcome.changes[own] < 0 then return sound.play "lose" end
      particles.burst("coins", look.WIDTH / 2, 200)
      sound.play "win"
    end,
  }
end

return reactions
