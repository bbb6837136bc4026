local test = require "hotdeck.test"
local helpers = require "tests.helpers"

local seat, keys, purse = helpers.seat, helpers.keys, helpers.purse

test("67 two costs cannot both spend the same gold", function(t)
  local me = seat(t, { gold = 3, board = { "two_tolls" } })
  t:equal(me:send("use", "two_tolls"), nil)
  assert(me:send("force", "two_tolls"))
  t:equal(purse(me), { 3, 0 })

  me = seat(t, { gold = 4, board = { "two_tolls" } })
  assert(me:send("use", "two_tolls"))
  t:equal(purse(me), { 0, 1 })
end)

test("68 a cost of an asked number fails if the answer is more than the player has", function(t)
  for answer, want in pairs { [5] = { 2, 0 }, [2] = { 0, 1 } } do
    local me = seat(t, { gold = 2, board = { "wager" } })
    assert(me:send("use", "wager"))
    assert(me:send("answer", answer))
    t:equal(purse(me), want)
  end
end)

test("69 a nested script that is a cost runs once", function(t)
  local me = seat(t, { board = { "study" } })
  assert(me:send("use", "study"))
  t:equal(purse(me), { 0, 1 })
end)

test("70 an optional gain happens only on a yes", function(t)
  for answer, gold in pairs { No = 0, Yes = 5 } do
    local me = seat(t, { board = { "windfall" } })
    assert(me:send("use", "windfall"))
    assert(me:send("answer", answer))
    t:equal(purse(me), { gold, 0 })
  end
end)

test("71 seeking a stored count of 0 finds nothing", function(t)
  for _, count in ipairs { 0, 3 } do
    local me = seat(t, { board = { "pebble", "twig", "leaf", "purge" } })
    assert(me:send("use", "purge"))
    assert(me:send("answer", count))
    t:equal(#keys(me, "discard"), count)
  end
end)

test("73 the else branch runs in place of the effect, and only when the cost fails", function(t)
  for gold, want in pairs { { 1, 3 }, { 0, 1 } } do
    local me = seat(t, { gold = gold, board = { "tuition" } })
    assert(me:send("force", "tuition"))
    t:equal(purse(me), want)
  end
end)

test("76 one creature cannot pay two costs, whether it is sought or chosen", function(t)
  for _, rite in ipairs { "rite", "chosen_rite" } do
    local me = seat(t, { board = { "wolf" }, hand = { rite } })
    t:equal(me:send("play", rite), nil)
    t:equal({ keys(me, "board"), keys(me, "hand") }, { { "wolf" }, { rite } })

    me = seat(t, { board = { "wolf", "bear" }, hand = { rite } })
    assert(me:send("play", rite))
    while me:view().prompt do assert(me:send(me:view().actions[1])) end
    t:equal({ keys(me, "board"), purse(me) }, { { rite }, { 0, 1 } })
  end
end)

test("77 cancelling a half-paid cost gives everything back, and sets nothing off", function(t)
  local me = seat(t, { gold = 1, board = { "taxman", "wolf", "bear" }, hand = { "levy" } })
  local before = me:hash()
  assert(me:send("play", "levy"))
  assert(me:send("answer", "wolf"))
  t:equal(purse(me), { 2, 0 }, "at the second prompt")
  assert(me:send("cancel"))
  t:equal({ keys(me, "hand"), purse(me), me:hash() }, { { "levy" }, { 1, 0 }, before })

  assert(me:send("play", "levy") and me:send("answer", "wolf") and me:send("answer", "bear"))
  t:equal(purse(me), { 0, 1 + 4 }, "paid in full, with four changes heard")
end)

-- Backing out of a part is declining. Cancel is for the whole action.
test("78 declining inside an inner cost undoes only the inner payment", function(t)
  local me = seat(t, { gold = 3, board = { "upsell" } })
  assert(me:send("use", "upsell"))
  t:equal(purse(me), { 0, 0 }, "at the prompt")
  assert(me:send("decline"))
  t:equal(purse(me), { 2, 1 })
end)

test("79 undo at a prompt voids it, and a late answer is refused", function(t)
  local me = seat(t, { hand = { "pact" } })
  assert(me:send("play", "pact"))
  t:equal(me:view().prompt.text, "Pact: pay 2 life?")
  assert(me:undo())
  t:equal(me:send("answer", "Yes"), nil)
  t:equal({ keys(me, "hand"), me:view():counter("life"), me:view().prompt }, { { "pact" }, 20 })
end)

test("80 a cost that shows a hidden card closes cancel and undo", function(t)
  local me = seat(t, { hand = { "glimpse" }, deck = { "wolf" } })
  assert(me:send("attack"))
  t:equal(me:view().undo, true, "listing the play has shown nothing")
  assert(me:send("play", "glimpse"))
  t:equal(keys(me, "hand"), { "glimpse", "wolf" })
  t:equal({ (me:send("cancel")), (me:undo()) }, {})
  assert(me:send("answer", "No"))
  assert(me:send("attack") and me:undo())
  t:equal({ keys(me, "hand"), (me:undo()) }, { { "wolf" } })
end)
