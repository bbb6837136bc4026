local advice = require "rules.advice"
local support = require "tests.support"
local test = require "hotdeck.test"

local function hints(me)
  local listed = {}
  for i, hint in ipairs(me:query("hint")) do
    assert(me:query("judge", hint.cards).play, "a hint is illegal")
    listed[i] = support.ranks(hint.cards)
  end
  return listed
end

local function chosen(t, me)
  local view = me:view()
  return advice.choose(support.book(t), view.state, view.seat, view.info.hand)
end

test("a leader's hints are its hand, well split", function(t)
  local listed = hints(support.position(t, "3455667789JJJK", "344TTQQKKAA22R", "3889TQQKAA22B")[1])
  table.sort(listed)
  t:equal(listed, { "34567", "56789", "JJJK" })
end)

test("a follower's hints spare its chains and bombs, and there are none if it must pass", function(t)
  local players = support.position(t, "3344QQKKAAR", "456789TJJJJK", "3355667788")
  support.act(players, "play", "3")
  local listed = hints(players[2])
  t:equal({ listed[1], #listed }, { "K", 10 })
  support.act(players, "play", "K")
  t:equal(hints(players[3]), {})
end)

test("it goes out when it can", function(t)
  t:equal(chosen(t, support.position(t, "333345", "6", "7")[1]), "333345")
end)

test("it counts cards: an ace is cashed first only once nothing can beat it", function(t)
  t:equal(chosen(t, support.position(t, "3A", "45K", "678")[1]), "A")
  t:equal(chosen(t, support.position(t, "3A", "452", "672")[1]), "3")
end)

test("it leads no single to a rival with one card", function(t)
  t:equal(chosen(t, support.position(t, "3499", "K", "5AA22")[1]), "99")
end)

test("it breaks a pair to feed a partner with one card", function(t)
  t:equal(chosen(t, support.position(t, "QQKKAA2", "3366", "9", { turn = 2 })[2]), "3")
end)

test("it leaves its partner's trick alone, and takes the landlord's", function(t)
  local players = support.position(t, "334568Q", "479Q", "3562")
  support.act(players, "play", "3 Q")
  t:equal(chosen(t, players[3]), "pass")
  players = support.position(t, "3Q", "479J", "3562")
  support.act(players, "play", "Q pass")
  t:equal(chosen(t, players[3]), "2")
end)
