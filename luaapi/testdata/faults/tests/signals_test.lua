local test = require "hotdeck.test"
local look = require "look"
local counter = look.counter

--- Sends an action that must make the rules fail and change nothing, and returns the error.
local function failure(t, me, ...)
  local hash = me:hash()
  local ok, sent, why = pcall(me.send, me, ...)
  t:equal({ ok and sent or false, me:hash() }, { false, hash })
  return ok and why or sent
end

test("72: a listener that sets itself off is stopped and named", function(t)
  local me = t:match { give = { board = { "echo" } } }
  look.expect(failure(t, me, "earn"), "without end", "Echo on counter_modified -> Echo on counter_modified")
end)

test("the error names only the cycle, whichever script meets the limit", function(t)
  local me = t:match { give = { board = { "mint" }, hand = { "spiral" } } }
  t:equal(failure(t, me, "play", "spiral"):match("without end: (.*)"), "Spiral on play -> Spiral on play")
end)

test("86: alterants that switch each other off both apply, and the trace has both", function(t)
  local me = t:match { give = { board = { "frost", "flame" } } }
  me:edit(function(game) t:equal(game:zone("board", 1):map(function(card) return card.power end), { 0, 0 }) end)
  look.expect(me:trace(), "Flame alters get_property power of Frost: 1 -> 0", "Frost alters get_property power of Flame: 1 -> 0")
end)

test("86: states that depend on each other end in an error that names both cards", function(t)
  local me = t:match { give = { board = { "sun", "moon", "crank" } } }
  look.expect(failure(t, me, "use", "crank"), "Sun -> Moon -> Sun")
end)

test("87: two triggers that answer each other are halted and listed, and play goes on", function(t)
  local me = t:match { give = { board = { "giver", "taker" } } }
  look.expect(failure(t, me, "earn"), "without end", "Giver on counter_modified", "Taker on counter_modified")
  assert(me:send("attack"))
  t:equal({ counter(me, "gold"), counter(me, "life") }, { 0, 19 })
end)

test("88: a long loop that ends is not taken for an endless one", function(t)
  local me = t:match { options = { watch = true } }
  me:edit(function(game)
    game:set_counter("life", 201, 1)
    game:zone("board", 1):spawn("leech")
    game.state.log = {}
  end)
  assert(me:send("attack"))
  local _, rounds = table.concat(me:view().state.log, "\n"):gsub("received counter_modified", "")
  t:equal({ counter(me, "life"), rounds - 1 }, { 0, 200 })
end)

test("89: a filter that calls itself for ever fails its action, and no other match", function(t)
  local me, other = t:match { give = { board = { "bottomless" } } }, t:match()
  look.expect(failure(t, me, "earn"), "cards/bottomless.lua:1:", "bottomless", "stack overflow")
  assert(other:send("earn"))
  t:equal(counter(other, "gold"), 1)
  assert(me:send("pass"))
end)

test("a fault that is met in describing a card for an event names the card and its line", function(t)
  local me = t:match { give = { hand = { "cracked" } } }
  look.expect(failure(t, me, "play", "cracked"), 'cards/cracked.lua:1: card "cracked" failed', "must be a number")
end)

test("94: the trace names the listener, the filter and both numbers", function(t)
  local me = t:match { give = { board = { "third", "mint" } } }
  assert(me:send("use", "mint"))
  look.expect(me:trace(), "Third on counter_modified: not run, stopped by filter_count: it is 2, and must be 3")
end)

test("95: cards that are destroyed together hear of each other, whatever their order", function(t)
  for place = 1, 3 do
    local board = { "wolf", "wolf" }
    table.insert(board, place, "mourner")
    local me = t:match { give = { board = board, hand = { "quake" } } }
    assert(me:send("play", "quake"))
    t:equal({ counter(me, "gold"), look.keys(me, "board") }, { 2, { "quake" } }, "in place " .. place)
  end
end)

test("96: a listener does not hear what happened before it arrived", function(t)
  for _, swap in ipairs { "swap", "costly_swap" } do
    local me = t:match { give = { board = { swap, "wolf", "wolf" }, hand = { "latecomer", "pebble" } } }
    assert(me:send("use", swap))
    t:equal({ counter(me, "gold"), look.keys(me, "board") }, { 0, { swap, "wolf", "latecomer" } })
    assert(me:send("use", swap))
    t:equal(counter(me, "gold"), 1, "once it is there")
  end
end)
