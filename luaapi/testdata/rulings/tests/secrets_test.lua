local test = require "hotdeck.test"
local helpers = require "tests.helpers"

local seat = helpers.seat

local function secrets(first, last)
  local ids = {}
  for number = first, last, first < last and 1 or -1 do ids[#ids + 1] = "secret_" .. number end
  return ids
end

local function mentions(value, word)
  if type(value) ~= "table" then return type(value) == "string" and value:lower():find(word, 1, true) ~= nil end
  for _, inner in pairs(value) do
    if mentions(inner, word) then return true end
  end
  return false
end

test("90 nothing that a seat is sent names the cards in another's hand", function(t)
  local me, foe = seat(t, { hand = secrets(1, 5), deck = secrets(6, 7), board = { "sifter" } }, { hand = { "extort" } })
  local function told(player) return { player:view(), player:events(), player:trace() } end
  local function step(player, name, choice)
    assert(player:send(name, choice))
    t:equal({ mentions(told(me), "secret"), mentions(told(foe), "secret") }, { true, false }, "after " .. name)
  end
  step(me, "use", "sifter")
  step(me, "answer", "secret_2")
  step(me, "pass")
  step(foe, "play", "extort")
  local real = select(2, foe:send("answer", "secret_1"))
  t:equal(real, select(2, foe:send("answer", "secret_20")), "a refusal tells no card that is there from one that is not")
end)

test("90 a trace says that a hidden card did something and no more, unless it is asked for all", function(t)
  local me, foe = seat(t, { board = { "coin" } }, { hand = { "lurker", "taxman" } })
  assert(me:send("use", "coin"))
  t:equal(me:trace(), table.concat({
    "Coin on manual",
    "  gain",
    "    gold of seat 1: 0 -> 1",
    "    signal counter_modified from Coin",
    "      a hidden card on counter_modified",
  }, "\n"))
  helpers.holds(foe:trace(), "Lurker on counter_modified\n")
  helpers.holds(foe:trace(), "Taxman on counter_modified: not run")
  t:equal(me:trace("all"), foe:trace())
end)

test("91 a seat cannot tell two matches apart that differ in seed and in hidden order", function(t)
  local function seen(seed, hidden)
    local me, foe = seat(t, { seed = seed, hand = { "wolf" }, deck = hidden }, { board = { "sifter" }, hand = { "coin" }, deck = hidden })
    assert(me:send("play", "wolf") and me:send("pass"))
    assert(foe:send("use", "sifter") and foe:send(foe:view().actions[1]))
    return { me:view(), me:events(), me:trace() }
  end
  t:equal(seen("one", secrets(1, 10)), seen("two", secrets(10, 1)))
end)

test("92 a fork is dealt the same whatever the order of the cards that its seat cannot see", function(t)
  local function dealt(hand, deck, seed)
    local me = seat(t, { hand = { "wolf" } }, { hand = hand, deck = deck })
    return me:fork(seed):view(2)
  end
  local usual = dealt(secrets(1, 5), secrets(6, 20), 7)
  t:equal(dealt(secrets(20, 16), secrets(15, 1), 7), usual)
  t:fails(function() t:equal(dealt(secrets(1, 5), secrets(6, 20), 8), usual) end, "first difference")
end)

test("100 a copy of a match has its own stored tally", function(t)
  local me = seat(t, { board = { "tally" } })
  local copy = me:fork()
  assert(copy:send(1, "use", "tally"))
  t:equal({ copy:view(1):zone("board")[1].state.marks.count, me:view():zone("board")[1].state.marks.count }, { 2, 1 })
  assert(me:send("use", "tally"))
  t:equal(me:view():zone("board")[1].state.marks.count, 2)
end)
