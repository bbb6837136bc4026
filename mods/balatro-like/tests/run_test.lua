local test = require "hotdeck.test"
local blinds = require "rules.blinds"
local support = require "tests.support"

local go, keys, play = support.go, support.keys, support.play

local function started(t, options)
  local me = t:match { options = options }
  assert(me:send("select_blind"))
  return me
end

local function resources(me)
  local view = me:view()
  return {
    dollars = view.state.dollars, hands = view.state.hands, discards = view.state.discards,
    hand_size = #view:zone("hand"), joker_slots = view.info.joker_slots,
    consumable_slots = view.info.consumable_slots, reroll_cost = view.info.reroll_cost,
  }
end

test("a run starts with the usual resources", function(t)
  local me = started(t)
  t:equal(resources(me), {
    dollars = 4, hands = 4, discards = 3, hand_size = 8, joker_slots = 5, consumable_slots = 2, reroll_cost = 5,
  })
  t:equal({ me:view().info.deck_size, me:view().info.target }, { 52, 300 })
end)

test("each resource has a parameter, down to its least", function(t)
  for _, options in ipairs {
    { dollars = 50, hands = 6, discards = 7, hand_size = 10, joker_slots = 9, consumable_slots = 3, reroll_cost = 2 },
    { dollars = -5, hands = 1, discards = 0, hand_size = 1, joker_slots = 0, consumable_slots = 0, reroll_cost = 0 },
  } do
    t:equal(resources(started(t, options)), options)
  end
  t:fails(function() t:match { options = { hands = 0 } } end, "hands")
end)

test("ante_scaling multiplies the target, which is never less than 1", function(t)
  t:equal(started(t, { ante_scaling = 2.5 }):view().info.target, 750)
  t:equal(started(t, { ante_scaling = 0 }):view().info.target, 1)
end)

test("a play or a discard takes one to five cards, and refills the hand", function(t)
  local me = support.round(t, { options = { discards = 1 } })
  assert(not me:send("play", {}))
  assert(not me:send("play", support.first(me, 6)))
  assert(me:send("discard", support.first(me, 5)))
  assert(not me:send("discard", support.first(me, 1)))
  play(me, 3)
  t:equal({ #me:view():zone("hand"), #me:view():zone("deck"), me:view().state.hands }, { 8, 36, 3 })
end)

test("the hand sorts by rank or by suit", function(t)
  local me = support.round(t, { hand = { "2S", "KH", "9S" } })
  assert(me:send("sort", "rank"))
  t:equal(keys(me, "hand"), { "KH", "9S", "2S" })
  assert(me:send("sort", "suit"))
  t:equal(keys(me, "hand"), { "9S", "2S", "KH" })
end)

test("the payout is the reward, a dollar for each hand left, and interest up to $5", function(t)
  for dollars, interest in pairs { [-10] = 0, [4] = 0, [5] = 1, [24] = 4, [25] = 5, [100] = 5 } do
    local me = support.easy_round(t, { options = { dollars = dollars } })
    play(me, 1)
    assert(me:send("cash_out"))
    t:equal(me:view().state.dollars, dollars + 3 + 3 + interest, "from $" .. dollars)
  end
end)

--- Wins every blind with one hand, and returns the player, and the targets and rewards that it met.
local function win_run(t, options)
  local me = t:match { options = options, give = { jokers = { { "ballast", config = { chips = 1e6 } } } } }
  local targets, rewards = {}, {}
  while true do
    go(me, "select_blind")
    me:edit(blinds.disable_boss)
    targets[#targets + 1] = me:view().info.target
    play(me, 5)
    rewards[#rewards + 1] = me:view().state.payout.lines[1].dollars
    if me:view().phase == "won" then return me, targets, rewards end
    go(me, "cash_out", "leave_shop")
  end
end

test("a whole run is eight antes of three blinds, and ends with a finale", function(t)
  local me, targets, rewards = win_run(t)
  local want = {}
  for _, base in ipairs { 300, 800, 2000, 5000, 11000, 20000, 35000, 50000 } do
    for _, size in ipairs { 1, 1.5, 2 } do want[#want + 1] = base * size end
  end
  t:equal(targets, want)
  t:equal({ rewards[1], rewards[2], rewards[3], rewards[4], rewards[24] }, { 3, 4, 5, 3, 8 })
  t:equal(me:view().result, nil)
  t:equal(go(me, "retire"):view().result, { winners = { 1 }, text = "You beat ante 8" })
end)

test("a winner may play on, is not asked again, and has still won when the run ends", function(t)
  local me = win_run(t, { final_ante = 1 })
  go(me, "play_on", "cash_out", "leave_shop")
  me:edit(function(game) game.state.blind = 3 end)
  support.win_blind(me)
  t:equal({ me:view().phase, me:view().state.ante }, { "shop", 3 })
  assert(me:send("sell", "ballast"))
  go(me, "leave_shop", "select_blind")
  for _ = 1, 4 do play(me, 1) end
  t:equal(me:view().result, { winners = { 1 }, text = "You beat ante 1, and reached ante 3" })
end)

test("skipping a blind gives its tag in place of a payout and a shop, and a boss cannot be skipped", function(t)
  local me = t:match { give = { blind_tags = { { "bounty", blind = 1 }, { "armful", blind = 2 } } } }
  me:edit(function(game)
    for _ = 1, 2 do game:zone("blind_tags")[1]:destroy() end -- those that were drawn
  end)
  local view = go(me, "skip_blind", "skip_blind"):view()
  t:equal({ view.phase, view.state.dollars, view.state.round, keys(me, "tags") },
    { "blinds", 4, 0, { "bounty", "armful" } })
  t:equal({ view.info.blinds[1].status, view.info.blinds[3].status }, { "skipped", "current" })
  assert(not me:send("skip_blind"))
end)

test("playing a blind forfeits its tag, and each ante has two new ones", function(t)
  local me = support.win_blind(t:match { options = { ante_scaling = 0 } })
  t:equal({ keys(me, "blind_tags", "blind"), keys(me, "tags") }, { { 2 }, {} })
  for _ = 1, 2 do support.win_blind(go(me, "leave_shop")) end
  t:equal({ me:view().state.ante, keys(me, "blind_tags", "blind") }, { 2, { 1, 2 } })
end)

test("a hand that is emptied between plays is dealt again", function(t)
  local me = support.use(support.round(t, { hand = { "2S" }, consumables = { "reaper" } }), "reaper", 1)
  t:equal(#me:view():zone("hand"), 8)
end)

test("cards and jokers can be moved, by name or by place", function(t)
  local me = support.round(t, { hand = { "2S", "KH", "9S" }, jokers = { "spark", "prism" } })
  assert(me:send("reorder", { "kh", 3 }))
  assert(me:send("reorder", { zone = "jokers", from = 2, position = 1 }))
  t:equal({ keys(me, "hand"), keys(me, "jokers") }, { { "2S", "9S", "KH" }, { "prism", "spark" } })
  for _, move in ipairs { "KH", {}, { "KH" }, { "KH", 0 }, { "KH", 4 }, { "KH", 1.5 }, { "AS", 1 } } do
    assert(not me:send("reorder", move))
  end
end)

test("the run is lost with the last hand, unless that reaches the target", function(t)
  local me = started(t)
  for _ = 1, 4 do play(me, 1) end
  t:equal({ me:view().result, me:view().actions }, { { winners = {}, text = "Game over in ante 1" }, {} })

  me = t:match { start = "round", give = { hand = { "9S" } }, state = { hands = 1, score = 300 - 14 } }
  play(me, 1)
  t:equal({ me:view().phase, me:view().result }, { "payout" })
end)

test("the run is lost when the cards run out, even before a round", function(t)
  local me = support.round(t, { options = { discards = 20 } })
  for _ = 1, 11 do assert(me:send("discard", support.first(me, 5))) end
  t:equal(me:view().result.winners, {})

  me = t:match()
  me:edit(function(game)
    for _, card in ipairs(game:zone("deck")) do card:destroy() end
  end)
  assert(me:send("select_blind"))
  t:equal(me:view().result.winners, {})
end)
