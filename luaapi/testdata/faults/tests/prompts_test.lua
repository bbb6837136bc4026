local test = require "hotdeck.test"
local look = require "look"
local counter, keys = look.counter, look.keys

local function deal(me, seat, ids)
  me:edit(function(game)
    for _, id in ipairs(ids) do game:zone("hand", seat):spawn(id) end
  end)
end

test("75: only the seat that must discard is asked", function(t)
  local one, two = t:match { seats = 2, give = { hand = { "extort", "pebble" } } }
  deal(one, 2, { "amber", "beryl", "coral" })
  assert(one:send("play", "extort"))
  t:equal({ one:view().prompt.seat, look.prompt(one), one:view().actions }, { 2, "Waiting for seat 2", {} })
  look.expect(look.prompt(two), "your hand")
  t:equal(one:send("answer", { { zone = "hand", seat = 2, position = 1 } }), nil)
  assert(two:send("answer", { "beryl" }))
  t:equal({ keys(two, "hand"), keys(two, "discard"), keys(one, "hand") }, { { "amber", "coral" }, { "beryl" }, { "pebble" } })
end)

test("declining a cost takes back what the views were shown", function(t)
  local me = t:match { give = { hand = { "haggle" } } }
  me:events()
  assert(me:send("play", "haggle"))
  t:equal(me:events()[1].name, "moved")
  assert(me:send("decline"))
  t:equal({ me:events()[1].name, keys(me, "hand") }, { "undone", { "haggle" } })
end)

test("82: two picks come in order", function(t)
  local me = t:match { give = { hand = { "twice" } } }
  assert(me:send("play", "twice"))
  local picked = {}
  for pick = 1, 2 do
    local offered = me:view().actions
    t:equal({ #offered, keys(me, "hand") }, { 3, picked })
    picked[pick] = offered[pick].choice.key
    assert(me:send(offered[pick]))
  end
  t:equal({ keys(me, "hand"), look.prompt(me) }, { picked })
end)

test("83: nothing else can be done while a pick is pending", function(t)
  local one, two = t:match { seats = 2, give = { board = { "corrode", "wolf" } } }
  assert(one:send("use", "corrode"))
  local hash = one:hash()
  look.expect(select(2, one:send("attack")), "answer first")
  t:equal({ one:hash(), counter(two, "life") }, { hash, 20 })
  assert(one:send("answer", "wolf"))
  assert(one:send("attack"))
  t:equal(counter(two, "life"), 19)
end)

test("84: each opponent is asked in turn, and then the script goes on for its own seat", function(t)
  local players = { t:match { seats = 3, options = { deck = 1 }, give = { hand = { "tithe" } } } }
  local one = players[1]
  deal(one, 2, { "amber", "beryl" })
  deal(one, 3, { "coral", "flint" })
  assert(one:send("play", "tithe"))
  for i, card in ipairs { "amber", "flint" } do
    t:equal({ one:view().prompt.seat, keys(one, "hand") }, { i + 1, {} })
    assert(players[i + 1]:send("answer", { card }))
  end
  t:equal({ keys(one, "discard"), keys(one, "hand"), one:view().turn }, { { "amber", "flint" }, { "pebble" }, 1 })
  assert(one:send("attack"))
end)

test("a selection does not offer a card that has been destroyed", function(t)
  local me = t:match { give = { hand = { "afterthought" } } }
  assert(me:send("play", "afterthought"))
  t:equal({ counter(me, "lore"), look.prompt(me) }, { 1 })
end)

test("99: a question inside pcall is asked, and its answer returned", function(t)
  local me = t:match { give = { board = { "careful" } } }
  assert(me:send("use", "careful"))
  t:equal({ look.prompt(me), me:view().state.log }, { "How many?", {} })
  assert(me:send("answer", 3))
  t:equal(me:view().state.log, { { true, 3 } })
end)
