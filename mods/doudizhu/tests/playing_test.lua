local support = require "tests.support"
local test = require "hotdeck.test"

local function refusal(me, choice)
  local sent, why = me:send("play", choice)
  assert(not sent, "it was accepted")
  assert(me:query("judge", choice).refusal == why)
  return why
end

test("a leader may not pass", function(t)
  local me = support.position(t, "34", "56", "78")[1]
  t:equal({ me:send("pass") }, { nil, "You lead, so you cannot pass" })
  t:equal({ me:send("play", "PASS") }, { nil, "You lead, so you cannot pass" })
end)

test("a seat that passed may play later, and two passes give the lead back", function(t)
  local players = support.position(t, "346", "4KK", "578")
  support.act(players, "play", "3 pass 5 6 K pass")
  local shown = support.table(players[1])
  t:equal({ shown.to_beat.seat, support.ranks(shown.to_beat.cards), shown.seats[3].latest.cards }, { 2, "K", {} })
  assert(players[1]:send("pass"))
  t:equal(support.table(players[1]).to_beat, nil)
  t:equal(support.events(players[3], "trick_won")[1].seat, 2)
  support.act(players, "play", "4")
  shown = support.table(players[1])
  t:equal({ shown.seats[1].count, shown.seats[2].count, shown.seats[3].count }, { 1, 1, 2 })
  t:equal({ shown.seats[1].latest, shown.seats[3].latest }, {})
end)

test("a refusal says why", function(t)
  local players = support.position(t, "456789", "3456789TT", "A")
  support.act(players, "play", "45678")
  local me = players[2]
  t:equal(refusal(me, "34567"), "Straight on the table is as high or higher")
  t:equal(refusal(me, "45678"), "Straight on the table is as high or higher")
  t:equal(refusal(me, "56789T"), "Straight on the table has 5 cards: match that")
  t:equal(refusal(me, "TT"), "Pair does not beat Straight")
  t:equal(refusal(me, "35"), "Those cards are not a combination")
  t:equal(refusal(me, {}), "Choose some cards to play")
  for _, lacking in ipairs { "A", "TTT", "33333333", "3d", { "Ts", "Ts" } } do
    t:equal(refusal(me, lacking), "You do not hold those cards")
  end
  for _, nonsense in ipairs { "X", "1", "Bs", "3*", 3.5, -3, 1e300, true, { { "3s" } }, ("3"):rep(1000), "三" } do
    t:equal(refusal(me, nonsense), "Name cards by their ranks, 3456789TJQKA2BR, as in 33344")
  end
end)

test("cards may be written in any order and letter case, with 10 or T", function(t)
  for _, choice in ipairs { "TJQKA", "akqjt", "10jqka", "10 J, q k A ", { 10, "j", "Q", "Ks", "AS" } } do
    local me = support.position(t, "3TJQKA", "4", "5")[1]
    assert(me:send("play", choice))
    t:equal(me:view().info.hand, { "3s" })
  end
  assert(support.position(t, "333445", "6", "7")[1]:send("play", 33344))
end)

test("the very cards that are named leave the hand", function(t)
  local players = support.position(t, "9999B", "4", "5")
  local verdict = players[1]:query("judge", { "9d", "B*", "9h", "9c" })
  t:equal(verdict.play, {
    cards = { "B*", "9h", "9c", "9d" }, combination = "trio_solo", title = "Trio with a single", doubles = false,
  })
  assert(players[1]:send("play", verdict.play.cards))
  local event = support.events(players[2], "played")[1]
  t:equal({ event.seat, event.cards, event.left }, { 1, verdict.play.cards, 1 })
  t:equal(players[1]:view().info.hand, { "9s" })
end)

test("a bomb beats any other play, and the rocket beats a bomb", function(t)
  local players = support.position(t, "3456AAAA", "77778", "9BR")
  support.act(players, "play", "34AAAA 7777 BR")
  t:equal(support.table(players[1]).bombs, 2)
end)
