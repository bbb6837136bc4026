local test = require "hotdeck.test"
local List = require "hotdeck.list"
local helpers = require "tests.helpers"

local seat, keys, purse = helpers.seat, helpers.keys, helpers.purse
local THREE = { "pebble", "twig", "leaf" }

test("75 the seat that must discard is the only one that may answer", function(t)
  local me, foe = seat(t, { hand = { "extort" } }, { hand = THREE })
  assert(me:send("play", "extort"))
  t:equal({ me:view().prompt, me:view().actions }, { { seat = 2, text = "Waiting for seat 2" }, {} })
  t:equal(me:send("answer", { { zone = "hand", seat = 2, position = 1 } }), nil)
  assert(foe:send("answer", { "twig" }))
  t:equal({ keys(foe, "hand"), keys(foe, "discard") }, { { "pebble", "leaf" }, { "twig" } })
end)

test("81 cancelling at any prompt of a play restores the state and the actions", function(t)
  local answers = { "Yes", "Run", "bear", 2, { "bear" }, "Onward" }
  local me = seat(t, { gold = 1, board = { "taxman", "bear" }, hand = { "gauntlet" } })
  local hash, actions = me:hash(), me:view().actions
  local function play(answered)
    assert(me:send("play", "gauntlet"))
    for i = 1, answered do assert(me:send("answer", answers[i])) end
  end
  for answered = 0, #answers - 1 do
    play(answered)
    assert(me:send("cancel"))
    t:equal({ me:hash(), me:view().actions }, { hash, actions }, "after " .. answered .. " answers")
  end
  play(#answers)
  t:equal({ keys(me, "board"), me:view().prompt }, { { "taxman", "wolf", "wolf", "gauntlet" } })
end)

test("82 picking one of three twice asks twice, in order", function(t)
  local me, picked = seat(t, { board = { "bazaar" } }), {}
  assert(me:send("use", "bazaar"))
  for round = 1, 2 do
    local offers = List.filter(me:view().actions, function(action) return action.name == "answer" end)
    t:equal({ #offers, keys(me, "hand") }, { 3, picked })
    picked[round] = offers[round].choice.key
    assert(me:send(offers[round]))
  end
  t:equal({ keys(me, "hand"), me:view().prompt }, { picked })
end)

test("83 no other action is taken while a pick is pending", function(t)
  local me, foe = seat(t, { board = { "ambush" } }, {})
  assert(me:send("use", "ambush"))
  local pending = me:hash()
  helpers.holds(select(2, me:send("attack")), "answer first")
  t:equal(me:hash(), pending)
  assert(me:send("answer", "ambush"))
  assert(me:send("attack"))
  t:equal(foe:view():counter("life"), 19)
end)

test("84 each opponent is asked in turn, and then the script and the turn go on", function(t)
  local me, second, third = seat(t, { hand = { "plunder" }, deck = { "wolf" } }, { hand = THREE }, { hand = THREE })
  assert(me:send("play", "plunder"))
  t:equal(third:send("answer", { "leaf" }), nil)
  assert(second:send("answer", { "twig" }))
  t:equal(#me:view():zone("deck"), 1, "before the last answer")
  assert(third:send("answer", { "leaf" }))
  t:equal({ keys(me, "hand"), keys(second, "discard"), keys(third, "discard"), me:view().turn }, { { "wolf" }, { "twig" }, { "leaf" }, 1 })
end)

test("98 a menu that is written as a map is offered in the order of its labels", function(t)
  local me = seat(t, { board = { "menu" } })
  assert(me:send("use", "menu"))
  t:equal(List.map(me:view().actions, function(action) return action.text end), { "Ash", "Elm", "Fir", "Oak", "Yew", "Decline", "Cancel" })
  assert(me:send("answer", "Fir"))
  t:equal(purse(me), { 5, 0 })
end)

test("99 a prompt inside pcall is asked, and its answer returned", function(t)
  local me = seat(t, { board = { "careful" } })
  assert(me:send("use", "careful"))
  t:equal({ me:view().prompt.text, me:view():zone("board")[1].state.told }, { "How many?", 0 })
  assert(me:send("answer", 3))
  t:equal(me:view():zone("board")[1].state.told, 3)
end)
