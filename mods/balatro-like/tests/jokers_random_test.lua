-- Random sets of five jokers, through a round and a shop with random cards and bosses.
local test = require "hotdeck.test"
local blinds = require "rules.blinds"
local pool = require "rules.pool"
local round = require "rules.round"
local support = require "tests.support"

local SEEDS = 75 -- each takes the next two jokers, so these have them all
local SHOP_ACTIONS = 8

local function roll(me, most)
  return support.read(me, function(game) return game:random("test"):integer(most) end)
end

local function arrange(game, seed)
  local random, all = game:random("test"), game:definitions("joker")
  for place = 1, 5 do
    local joker = place <= 2 and all[(2 * seed + place) % #all + 1] or random:pick(all)
    if place > 2 and random:chance(1, 6) then joker = game:definition(random:pick { "parrot", "understudy" }) end
    local edition = random:chance(1, 4) and random:pick(game:definitions("edition")).key or nil
    game:zone("jokers"):spawn(joker, { edition = edition })
  end
  game:zone("jokers"):shuffle(random)
  for _, card in ipairs(game:zone("deck")) do
    if random:chance(1, 2) then
      for key, value in pairs(pool.card(game, "test", true)) do
        if key ~= "kind" then card[key] = value end
      end
    end
  end
  game:zone("consumables"):spawn(random:pick(game:definitions("tarot")))
  game.state.dollars = random:integer(0, 40)
  if random:chance(1, 2) then
    game.state.blind = blinds.BOSS
    blinds.set_boss(game, random:pick(game:definitions("boss")))
  end
end

--- Up to five cards of the hand, with any that the boss insists on.
local function pick_cards(me)
  local hand = me:view():zone("hand")
  return support.read(me, function(game)
    local random, forced = game:random("test"), round.forced_card(game)
    local picked, count = { forced and hand[forced.position] }, random:pick { 1, 2, 3, 4, 5, 5, 5 }
    for _, card in ipairs(random:shuffle(game:zone("hand"):cards())) do
      if #picked < count and card ~= forced then picked[#picked + 1] = hand[card.position] end
    end
    return picked
  end)
end

local function answer_prompts(me)
  while me:view().prompt do
    local answer = me:view().actions[1]
    assert(me:send(answer.name, answer.pick and support.first(me, answer.pick.min) or answer.choice))
  end
end

local function do_anything_but_leave(me)
  local actions = {}
  for _, action in ipairs(me:view().actions) do
    if action.name ~= "leave_shop" and not action.free then actions[#actions + 1] = action end
  end
  if #actions > 0 then assert(me:send(actions[roll(me, #actions)])) end
  answer_prompts(me)
end

--- Plays a hand, and holds its preview to it. Returns whether that was certain.
local function play_a_hand(t, me)
  local cards, ids = pick_cards(me), {}
  for _, card in ipairs(cards) do ids[#ids + 1] = card.id end -- one that is face down has none
  local before = me:hash()
  local preview, why = me:query("score", ids)
  t:equal({ me:hash(), why }, { before }, "after the preview")
  me:events()
  assert(me:send("play", cards))
  if not preview or preview.uncertain then return false end
  for _, event in ipairs(me:events()) do
    if event.name == "hand_finished" then
      t:equal(preview.points, event.points, "the preview")
      return true
    end
  end
  error("the hand was not scored")
end

local function play_through(t, seed)
  local me, certain = t:match { seed = seed, options = { ante_scaling = 1e6 } }, 0
  me:edit(function(game) arrange(game, seed) end)
  answer_prompts(support.go(me, "select_blind"))
  while me:view().phase == "round" and not me:view().result do
    if me:view().state.discards > 0 and roll(me, 3) == 1 then
      assert(me:send("discard", pick_cards(me)))
    else
      if me:view().state.hands == 1 and roll(me, 8) > 1 then me:edit(function(game) game.state.score = 1e15 end) end
      certain = certain + (play_a_hand(t, me) and 1 or 0)
    end
  end
  if me:view().result then return certain end

  support.go(me, "cash_out")
  for _ = 1, SHOP_ACTIONS do do_anything_but_leave(me) end
  while me:view().phase == "pack" do do_anything_but_leave(me) end
  support.go(me, "leave_shop")
  return certain
end

for first = 1, SEEDS, 15 do
  test(("seeds from %d: nothing fails, and a certain preview is the score"):format(first), function(t)
    local certain = 0
    for seed = first, first + 14 do
      local ok, result = pcall(play_through, t, seed)
      assert(ok, ("seed %d: %s"):format(seed, tostring(result)))
      certain = certain + result
    end
    assert(certain >= 10, "only " .. certain .. " previews were certain")
  end)
end
