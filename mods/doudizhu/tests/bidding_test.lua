local advice = require "rules.advice"
local cards = require "rules.cards"
local support = require "tests.support"
local test = require "hotdeck.test"

local function opened_by(t, seat)
  local players = { t:match() }
  players[1]:edit(function(game) game.turn = seat end)
  return players
end

local function hand_of(ranks)
  local hand = {}
  for letter in ranks:gmatch(".") do hand[#hand + 1] = letter .. (letter:find("[BR]") and "*" or "s") end
  return hand
end

test("each seat is dealt 17 cards, sorted, and told the order they came in", function(t)
  local seen = {}
  for _, me in ipairs { t:match() } do
    local hand, drawn = me:view().info.hand, support.events(me, "dealt")
    t:equal({ #hand, #drawn }, { 17, 1 })
    t:equal(cards.list(table.concat(drawn[1].cards)), hand)
    assert(table.concat(drawn[1].cards) ~= table.concat(hand))
    for _, id in ipairs(hand) do
      assert(not seen[id], id)
      seen[id] = true
    end
  end
end)

test("a hand is sorted by value, and then spade, heart, club, diamond", function(t)
  t:equal(cards.list("3dB*AsTd2cTsR*TcTh"), { "R*", "B*", "2c", "As", "Ts", "Th", "Tc", "Td", "3d" })
  t:equal({ cards.by_id["3d"].value, cards.by_id["2c"].value, cards.by_id["R*"].value, #cards.deck }, { 3, 15, 17, 54 })
end)

test("any seat may be the first to bid", function(t)
  local first = {}
  for seed = 1, 20 do first[t:match { seed = seed }:view().turn] = true end
  t:equal(first, { true, true, true })
end)

test("a bid must be above the last", function(t)
  local players = opened_by(t, 1)
  support.act(players, "bid", "2")
  local view = players[2]:view()
  t:equal({ view:can("bid", 1) or false, view:can("bid", 2) or false }, { false, false })
  assert(view:can("bid", 3) and view:can("pass"))
  t:equal({ players[2]:send("bid", 2) }, { nil, "Bid more than 2, or pass" })
end)

test("a 3 ends the bidding, and the landlord takes the bottom cards and leads", function(t)
  local players = opened_by(t, 2)
  local dealt = table.concat(players[2]:view().info.hand)
  t:equal(support.table(players[1]).bottom, nil)
  support.act(players, "bid", "3")
  local shown, view = support.table(players[1]), players[2]:view()
  t:equal({ view.phase, view.turn, shown.landlord, shown.stake, #shown.bottom }, { "playing", 2, 2, 3, 3 })
  t:equal(view.info.hand, cards.list(dealt .. table.concat(shown.bottom)))
  t:equal(shown.seats[2], { count = 20, score = 0, role = "landlord", bid = 3, ready = false })
  t:equal(shown.seats[3], { count = 17, score = 0, role = "peasant", ready = false })
end)

test("otherwise the highest bidder wins after three turns", function(t)
  local players = opened_by(t, 3)
  support.act(players, "bid", "1 2")
  assert(players[2]:send("pass"))
  local shown = support.table(players[1])
  t:equal({ shown.landlord, shown.stake, shown.seats[2].bid }, { 1, 2, 0 })
end)

test("if all pass, the cards are dealt again", function(t)
  local players = opened_by(t, 1)
  local before = table.concat(players[1]:view().info.hand)
  support.act(players, "bid", "pass pass pass")
  local view, shown = players[1]:view(), support.table(players[1])
  t:equal({ view.phase, shown.deal, #view.info.hand, #support.events(players[1], "redeal") }, { "bidding", 1, 17, 1 })
  t:equal(shown.seats[1].bid, nil)
  assert(table.concat(view.info.hand) ~= before)
end)

test("without bidding, seat 1 is the landlord", function(t)
  local me = t:match { options = { bidding = false } }
  local view = me:view()
  t:equal({ view.phase, view.turn, #view.info.hand, support.table(me).stake }, { "playing", 1, 20, 1 })
end)

test("a hand's score", function(t)
  local scores = { ["2R"] = 6, ["22B"] = 7, ["2"] = 2, BR = 8, ["2222"] = 14, ["33334444B"] = 15, AAA = 0 }
  for ranks, score in pairs(scores) do
    t:equal(advice.hand_score(hand_of(ranks)), score, ranks)
  end
end)

test("the bot bids exactly what its hand wants, or passes", function(t)
  for ranks, bid in pairs { ["2"] = "pass", B = 1, R = 1, ["2B"] = 2, ["2R"] = 2, ["22B"] = 3 } do
    t:equal(advice.bid(hand_of(ranks), 0), bid, ranks)
  end
  t:equal({ advice.bid(hand_of("2R"), 1), advice.bid(hand_of("2R"), 2) }, { 2, "pass" })
end)
