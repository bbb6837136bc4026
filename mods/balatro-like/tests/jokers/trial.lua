local blinds = require "rules.blinds"
local deck = require "rules.deck"
local support = require "tests.support"

--- A trial is a list of steps that a player takes with a joker, and what should come of them.
---
--- It may set up: `own`, the joker's properties; `with`, jokers to its right; a `boss`; a `start`, which is
--- "blinds" or "shop" if no round should begin; and which `answer` to give if it asks as the round begins.
--- It may expect: the `points` of the last hand; what the last step `earns`; `income` in the payout; the kinds of
--- consumable `made`; the keys of the `jokers` left; some of what its text says `now`; the `levels` of hands; `hands`,
--- `discards`, `hand_size` and `deck_size`; and anything else by `check(t, me)`.
local trial = {}

local OUT_OF_REACH, ENOUGH = 1000, 1e12

-- Hands, with their chips and mult before any joker.
trial.PAIR = { "9S", "9H" } -- 28 x 2
trial.TWO_PAIR = { "9S", "9H", "5C", "5D" } -- 48 x 2
trial.TRIPS = { "9S", "9H", "9D" } -- 57 x 3
trial.STRAIGHT = { "2S", "3H", "4C", "5D", "6S" } -- 50 x 4
trial.FLUSH = { "2H", "4H", "6H", "8H", "10H" } -- 65 x 4
trial.FULL_HOUSE = { "9S", "9H", "9D", "5C", "5D" } -- 77 x 4
trial.QUADS = { "9S", "9H", "9D", "9C" } -- 96 x 7
trial.STRAIGHT_FLUSH = { "2S", "3S", "4S", "5S", "6S" } -- 120 x 8

trial.UNLUCKY = { config = { one_in = 1e9 } }

-- These read the match itself, as a view after every step would make the trials slow.
local function state_of(me, key)
  return support.read(me, function(game) return game.state[key] end)
end

local function first(me, count)
  return support.read(me, function(game)
    return { unpack(game:zone("hand"):map(function(card) return card.id end), 1, count) }
  end)
end

local function deal(me, cards, held)
  local hand = { unpack(cards) }
  for _, card in ipairs(held or {}) do hand[#hand + 1] = card end
  support.deal(me, hand)
  return first(me, #cards)
end

--- Plays some cards while holding others. They replace the hand, and so the deck is smaller by that.
function trial.play(cards, held)
  return function(me, seen)
    local before = state_of(me, "score")
    assert(me:send("play", deal(me, cards, held)))
    seen.points = state_of(me, "score") - before
  end
end

function trial.discard(cards)
  return function(me) assert(me:send("discard", deal(me, cards))) end
end

function trial.send(action, choice)
  return function(me) assert(me:send(action, choice)) end
end

function trial.edit(change)
  return function(me) me:edit(change) end
end

--- Sets keys of the run's state.
function trial.set(state)
  return trial.edit(function(game)
    for key, value in pairs(state) do game.state[key] = value end
  end)
end

--- Enhances some cards that are still to be drawn.
function trial.enhance(count, enhancement)
  return trial.edit(function(game)
    local plain = game:zone("deck"):filter(function(card) return not card.enhancement end)
    for i = 1, count do plain[i].enhancement = enhancement end
  end)
end

--- Uses a new consumable: the first of its kind that can always be used, or the nth.
function trial.use(kind, nth)
  return function(me)
    local id = support.read(me, function(game)
      local usable = game:definitions(kind):filter(function(item) return item.targets == 0 and not item.usable end)
      return game:zone("consumables"):spawn(usable[nth or 1]).id
    end)
    assert(me:send("use", id))
  end
end

--- Buys a pack, at no cost.
function trial.open_pack(me)
  me:edit(function(game) game:zone("shop_packs")[1].free = true end)
  assert(me:send("buy", me:view():zone("shop_packs")[1]))
end

function trial.win(me)
  me:edit(function(game) game.state.score = ENOUGH end)
  assert(me:send("play", first(me, 1)))
end

--- Goes from the payout into the next round.
function trial.go_on(me)
  support.go(me, "cash_out", "leave_shop", "select_blind")
end

--- A check that a key of the first joker's state has another value than it had.
function trial.has_changed(key, from)
  return function(t, me)
    local now = me:view():zone("jokers")[1].state[key]
    t:equal({ type(now), now == from }, { type(from), false })
  end
end

--- A check of one property of each card that has been played or discarded, with false for none.
function trial.has_spent(property, values)
  return function(t, me)
    me:edit(function(game)
      t:equal(game:zone("spent"):map(function(card) return card[property] or false end), values)
    end)
  end
end

local function begin(t, setup, jokers)
  local me = t:match {
    start = setup.start == "shop" and "shop" or nil, options = { ante_scaling = OUT_OF_REACH },
    give = { jokers = jokers },
  }
  if setup.boss then
    me:edit(function(game)
      game.state.blind = blinds.BOSS
      blinds.set_boss(game, assert(game:definition(setup.boss, "boss")))
    end)
  end
  if not setup.start then assert(me:send("select_blind")) end
  while setup.answer and me:view().prompt do assert(me:send(me:view().actions[setup.answer])) end
  return me
end

local function observe(me, id, seen)
  local view = me:view()
  local joker = view:zone("jokers"):find(id)
  seen.text, seen.state = joker and joker.text, joker and joker.state
  seen.jokers, seen.made = support.keys(me, "jokers"), support.keys(me, "consumables", "kind")
  seen.hands, seen.discards, seen.hand_size, seen.income = view.state.hands, view.state.discards, view.info.hand_size, 0
  for _, line in ipairs(view.state.payout and view.state.payout.lines or {}) do
    if line.kind == "joker" then seen.income = seen.income + line.dollars end
  end
  me:edit(function(game)
    seen.deck_size, seen.levels = deck.size(game), {}
    for key, level in pairs(game.state.levels) do seen.levels[key] = level end
  end)
end

--- Runs a trial, and returns what came of it and the player. In a `lineup`, true stands for the joker.
function trial.run(t, id, setup, lineup)
  local own, jokers = { id }, {}
  for key, value in pairs(setup.own or {}) do own[key] = value end
  for i, other in ipairs(lineup or { true }) do jokers[i] = other == true and own or other end
  for _, other in ipairs(setup.with or {}) do jokers[#jokers + 1] = other end

  local me, seen = begin(t, setup, jokers), { earns = 0 }
  for _, step in ipairs(setup) do
    local before = state_of(me, "dollars")
    step(me, seen)
    seen.earns = state_of(me, "dollars") - before
  end
  observe(me, id, seen)
  return seen, me
end

return trial
