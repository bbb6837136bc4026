local test = require "hotdeck.test"
local look = require "look"
local counter, keys = look.counter, look.keys

test("67: two costs cannot spend the same gold", function(t)
  local me = t:match { options = { gold = 3 }, give = { board = { "double_toll" } } }
  t:equal(me:send("use", "double_toll"), nil)
  assert(me:send("try", "double_toll"))
  t:equal({ counter(me, "gold"), counter(me, "lore") }, { 3, 0 })
end)

test("68: a cost of an asked number is refused if that is too much", function(t)
  local me = t:match { options = { gold = 2 }, give = { board = { "bidder" } } }
  for _, case in ipairs { { answer = 5, left = { 2, 0 } }, { answer = 2, left = { 0, 1 } } } do
    assert(me:send("use", "bidder"))
    assert(me:send("answer", case.answer))
    t:equal({ counter(me, "gold"), counter(me, "lore") }, case.left)
  end
end)

test("69: a nested cost runs once", function(t)
  local me = t:match { give = { board = { "nest" } } }
  assert(me:send("use", "nest"))
  t:equal(counter(me, "lore"), 1)
end)

test("70: an optional task that is declined does nothing", function(t)
  local me = t:match { give = { board = { "windfall" } } }
  for _, case in ipairs { { "No", 0 }, { "Yes", 5 } } do
    assert(me:send("use", "windfall"))
    assert(me:send("answer", case[1]))
    t:equal(counter(me, "gold"), case[2])
  end
end)

test("71: a count of 0 finds nothing", function(t)
  local me = t:match { give = { board = { "pebble", "pebble", "pebble", "sweeper" } } }
  for _, count in ipairs { 0, 2 } do
    assert(me:send("use", "sweeper"))
    assert(me:send("answer", count))
    t:equal({ #keys(me, "board"), #keys(me, "discard") }, { 4 - count, count })
  end
end)

test("73: a cost that fails takes nothing, and the else branch runs", function(t)
  local me = t:match { options = { gold = 1 }, give = { board = { "beggar" } } }
  assert(me:send("try", "beggar"))
  t:equal({ counter(me, "gold"), counter(me, "lore") }, { 1, 3 })
end)

test("76: two costs cannot consume the same creature", function(t)
  for _, card in ipairs { "feast", "banquet" } do
    local me = t:match { give = { board = { "wolf" }, hand = { card } } }
    t:equal(me:send("play", card), nil, card)
    t:equal({ keys(me, "board"), keys(me, "hand") }, { { "wolf" }, { card } })
    me:edit(function(game) game:zone("board", 1):spawn("wolf") end)
    assert(me:send("play", card))
  end
end)

test("77: cancelling a half-paid cost gives all of it back, and no trigger has fired", function(t)
  local me = t:match { options = { gold = 1, watch = true }, give = { board = { "taxman", "greeter" }, hand = { "instalments" } } }
  local log = me:view().state.log
  assert(me:send("play", "instalments"))
  assert(me:send("answer", 1))
  look.expect(look.prompt(me), "from 4 to 5")
  t:equal({ counter(me, "gold"), counter(me, "lore") }, { 0, 0 }, "half paid")
  assert(me:send("cancel"))
  t:equal({ keys(me, "hand"), counter(me, "gold"), counter(me, "lore"), me:view().state.log }, { { "instalments" }, 1, 0, log })
end)

test("78: backing out of an inner cost undoes only its own payment", function(t)
  local me = t:match { options = { gold = 3 }, give = { hand = { "upsell" } } }
  assert(me:send("play", "upsell"))
  t:equal(counter(me, "gold"), 1, "the outer cost and half of the inner")
  assert(me:send("answer", "No"))
  t:equal({ keys(me, "board"), counter(me, "gold"), counter(me, "lore") }, { { "upsell" }, 2, 1 })
end)

test("79: undo voids an open prompt", function(t)
  local me = t:match { give = { hand = { "pact" } } }
  assert(me:send("play", "pact"))
  t:equal(look.prompt(me), "Pact: pay 2 life?")
  assert(me:undo())
  t:equal(look.prompt(me), nil)
  t:equal(me:send("answer", "Yes"), nil)
  t:equal({ keys(me, "hand"), counter(me, "life") }, { { "pact" }, 20 })
end)

test("80: a cost that shows a card closes cancel and undo", function(t)
  local me = t:match { options = { deck = 3 }, give = { board = { "peek" } } }
  assert(me:send("earn"))
  assert(me:view().undo)
  assert(me:send("use", "peek"))
  t:equal(me:send("cancel"), nil)
  look.expect(select(2, me:undo()), "showed you a hidden card")
  assert(me:send("answer", 1))
  look.expect(select(2, me:undo()), "showed you a hidden card")
  t:equal({ keys(me, "hand"), me:view().undo or false }, { { "pebble" }, false })
end)

test("81: cancelling at any prompt restores the hash and the legal actions", function(t)
  local me = t:match { options = { gold = 1 }, give = { board = { "taxman" }, hand = { "ritual", "amber", "beryl" } } }
  local answers = { "Begin", "taxman", 2, { "amber" }, "Yes" }
  local hash, actions = me:hash(), me:view().actions
  local function play_until(prompt)
    assert(me:send("play", "ritual"))
    for i = 1, prompt - 1 do assert(me:send("answer", answers[i])) end
  end
  for prompt = 1, #answers do
    play_until(prompt)
    assert(me:hash() ~= hash)
    assert(me:send("cancel"))
    t:equal({ me:hash(), me:view().actions }, { hash, actions }, "prompt " .. prompt)
  end
  play_until(#answers + 1)
  t:equal({ keys(me, "discard"), counter(me, "lore"), look.prompt(me) }, { { "amber" }, 3 })
end)
