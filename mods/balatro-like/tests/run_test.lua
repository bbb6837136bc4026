local test = require "hotdeck.test"
local support = require "tests.support"

local keys, play = support.keys, support.play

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

test("no_faces and erratic_deck change the cards", function(t)
  local function census(options)
    options.hand_size = 99
    local seen, cards, different, faces = {}, 0, 0, 0
    for _, key in ipairs(keys(started(t, options), "hand")) do
      cards, different = cards + 1, different + (seen[key] and 0 or 1)
      seen[key], faces = true, faces + (key:find("^[JQK]") and 1 or 0)
    end
    return { cards = cards, repeats = different < cards, faces = faces > 0 }
  end
  t:equal(census {}, { cards = 52, repeats = false, faces = true })
  t:equal(census { no_faces = true }, { cards = 40, repeats = false, faces = false })
  t:equal(census { erratic_deck = true }, { cards = 52, repeats = true, faces = true })
  t:equal(census { erratic_deck = true, no_faces = true }, { cards = 40, repeats = true, faces = false })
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

--- Wins every blind with one hand, and returns the targets and rewards that it met.
local function win_run(t, options)
  local me = t:match { options = options, give = { jokers = { { "ballast", config = { chips = 1e6 } } } } }
  local targets, rewards = {}, {}
  while true do
    assert(me:send("select_blind"))
    targets[#targets + 1] = me:view().info.target
    play(me, 5)
    if me:view().result then return me:view().result, targets, rewards end
    rewards[#rewards + 1] = me:view().state.payout.lines[1].dollars
    assert(me:send("cash_out"))
    assert(me:send("leave_shop"))
  end
end

test("a whole run is eight antes of three blinds", function(t)
  local result, targets, rewards = win_run(t)
  local want = {}
  for _, base in ipairs { 300, 800, 2000, 5000, 11000, 20000, 35000, 50000 } do
    for _, size in ipairs { 1, 1.5, 2 } do want[#want + 1] = base * size end
  end
  t:equal(targets, want)
  t:equal({ unpack(rewards, 1, 4) }, { 3, 4, 5, 3 })
  t:equal(result, { winners = { 1 }, text = "You beat ante 8" })
end)

test("final_ante shortens the run", function(t)
  t:equal(win_run(t, { final_ante = 1 }).text, "You beat ante 1")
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
