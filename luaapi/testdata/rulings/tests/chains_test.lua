local test = require "hotdeck.test"
local helpers = require "tests.helpers"

local seat, keys, purse, holds = helpers.seat, helpers.keys, helpers.purse, helpers.holds

--- Returns the error of an action that must fail, and leave the match as it was.
local function failure(t, me, name, choice)
  local before = me:hash()
  local ok, message = pcall(me.send, me, name, choice)
  t:equal({ ok, me:hash() }, { false, before })
  return message
end

test("72 a listener that sets itself off is stopped and named", function(t)
  local me = seat(t, { board = { "coin", "echo" } })
  holds(failure(t, me, "use", "coin"), "without end: Echo on counter_modified -> Echo on counter_modified")
end)

test("74 what is no card and in no zone hears a card rotate", function(t)
  local me = seat(t, { board = { "top" } })
  me:edit(function(game) game:spawn("eddy") end)
  assert(me:send("use", "top"))
  t:equal(purse(me), { 1, 0 })
end)

test("86 two cards that silence each other by a value both fall silent, and the trace names both", function(t)
  local me = seat(t, { board = { "hush", "muffle" } })
  me:edit(function(game)
    for _, card in ipairs(game:zone("board")) do card:execute_scripts() end
  end)
  t:equal(purse(me), { 0, 0 })
  holds(me:trace(), "Muffle alters silenced")
  holds(me:trace(), "Hush alters silenced")

  me = seat(t, { board = { "hush" } })
  assert(me:send("use", "hush"))
  t:equal(purse(me), { 0, 1 }, "alone")
end)

test("86 two cards whose states depend on each other fail the action, and the error names both", function(t)
  local me = seat(t, { board = { "horn", "ward", "hex" } })
  holds(failure(t, me, "use", "horn"), "without end: Ward -> Hex -> Ward")
end)

test("87 two listeners that answer each other are stopped, both are named, and play goes on", function(t)
  local me = seat(t, { board = { "coin", "thief", "patron" } })
  local message = failure(t, me, "use", "coin")
  holds(message, "Thief on counter_modified -> Patron on counter_modified")
  holds(message, "Patron on counter_modified -> Thief on counter_modified")
  assert(me:send("attack"))
  t:equal(me:view():counter("life"), 19)
end)

test("88 a long chain that ends is not taken for an endless one", function(t)
  local me = seat(t, { life = 201, board = { "leech" } })
  assert(me:send("attack"))
  t:equal({ me:view():counter("life"), me:view():zone("board")[1].tokens.rust }, { 0, 200 })
end)

test("89 a filter that calls itself for ever fails its action at its line, and no other match", function(t)
  local me, elsewhere = seat(t, { board = { "well" } }), seat(t, { board = { "coin" } })
  local message = failure(t, me, "use", "well")
  holds(message, 'cards/bottomless.lua:1: card "well" failed: stack overflow')
  assert(elsewhere:send("use", "coin") and me:send("attack"))
  t:equal(purse(elsewhere), { 1, 0 })
end)

test("94 the trace names a listener that did not run, its filter and both numbers", function(t)
  local me = seat(t, { board = { "smith", "picky" } })
  assert(me:send("use", "smith"))
  holds(me:trace(), "Picky on card_token_modified: not run, stopped by filter_count: it is 2, and must be 3")
end)

test("95 a card hears of those that are destroyed with it, in any order", function(t)
  for _, board in ipairs { { "vulture", "wolf", "bear" }, { "wolf", "vulture", "bear" }, { "wolf", "bear", "vulture" } } do
    local me = seat(t, { board = board, hand = { "flood" } })
    assert(me:send("play", "flood"))
    t:equal({ keys(me, "board"), purse(me) }, { { "flood" }, { 2, 0 } })
  end
end)

test("96 a listener does not hear what happened before it arrived, even if that signal had to wait", function(t)
  for used, board in pairs {
    relief = { "wolf", "relief" }, paid_relief = { "wolf", "paid_relief" }, horn = { "wolf", "relief", "horn" },
  } do
    local me = seat(t, { board = board, deck = { "mourner" } })
    assert(me:send("use", used))
    t:equal({ keys(me, "discard"), keys(me, "board")[#board], purse(me) }, { { "wolf" }, "mourner", { 0, 0 } }, used)
  end
  local me = seat(t, { board = { "wolf", "relief", "mourner" } })
  assert(me:send("use", "relief"))
  t:equal(purse(me), { 1, 0 }, "one that was there")
end)
