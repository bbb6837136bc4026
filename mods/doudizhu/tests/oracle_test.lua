-- The expected values in data/doudizhu.json come from running RLCard.
local cards = require "rules.cards"
local judge = require "rules.judge"
local plays = require "rules.plays"
local reading = require "rules.reading"
local support = require "tests.support"
local tally = require "rules.tally"
local test = require "hotdeck.test"

local oracle = test.data("tests/data/doudizhu.json")

local function as_set(list, key)
  local set = {}
  for _, item in ipairs(list) do set[key and item[key] or item] = true end
  return set
end

test("cards are classified as the oracle has them", function(t)
  t:equal(#oracle.classify, 34)
  for _, case in ipairs(oracle.classify) do
    t:equal(support.classify(t, case.cards), case.key and { case.type, case.key }, case.cards)
  end
end)

test("each hand has the oracle's legal plays, once each", function(t)
  local book = support.book(t)
  t:equal(#oracle.cases, 154)
  for _, case in ipairs(oracle.cases) do
    local to_beat = judge.to_beat(book, { to_beat = case.last })
    local listed = plays.list(book, tally.of_ranks(case.hand), to_beat)
    t:equal(as_set(listed, "ranks"), as_set(case.legal), "case " .. case.id)
    t:equal(#listed, #case.legal, "case " .. case.id)
    if to_beat then t:equal(support.class(to_beat), case.last_type, "case " .. case.id) end
  end
end)

test("a match accepts just those of a hand's plays, and a pass when the oracle does", function(t)
  local book = support.book(t)
  for _, case in ipairs(oracle.cases) do
    local state = { hand1 = case.hand:gsub(".", "%0s"), to_beat = case.last }
    local legal, me = as_set(case.legal), t:match { options = { bidding = false }, state = state }
    for _, play in ipairs(plays.list(book, tally.of_ranks(case.hand))) do
      t:equal(judge.play(book, state, 1, play.ranks) ~= nil, legal[play.ranks] or false, case.id .. " " .. play.ranks)
    end
    t:equal(me:send("pass") or false, case.may_pass, "case " .. case.id)
  end
end)

test("there are 27,472 actions, so many in each class", function(t)
  local listed = plays.list(support.book(t), tally.of_ranks(support.ranks(cards.deck)))
  local counts, seen = { pass = 1 }, {}
  for _, play in ipairs(listed) do
    assert(not seen[play], play.ranks)
    local class = support.class(play.core)
    counts[class], seen[play] = (counts[class] or 0) + 1, true
  end
  t:equal(#listed + 1, 27472)
  t:equal(counts, oracle.action_counts)
end)

test("the readings that other versions got wrong", function(t)
  for _, illegal in ipairs { "33334444", "34445555", "3333BR", "333444BR", "3334445555" } do
    t:equal(support.classify(t, illegal), nil, illegal)
  end
  t:equal(support.classify(t, "555666777888"), { "trio_chain_4", "5" })
  t:equal(support.classify(t, "33344455"), { "trio_solo_chain_2", "3" })
  t:equal(support.classify(t, "333344"), { "four_two_solo", "3" })
  t:equal(support.classify(t, "69KKKAAA"), { "trio_solo_chain_2", "K" })
  t:equal(support.classify(t, "3TTT"), { "trio_solo", "T" })
end)

test("the replies that other versions got wrong", function(t)
  local book = support.book(t)
  local function replies(hand, last)
    return as_set(plays.list(book, tally.of_ranks(hand), reading.of(book, last).core), "ranks")
  end
  t:equal(replies("2222", "BR"), {})
  t:equal(replies("8888TT22", "QQ"), as_set { "22", "8888" })
  t:equal(replies("22", "8888"), {})
  t:equal(replies("A22", "22"), {})
  t:equal(replies("BR", "3456789"), { BR = true })
  t:equal(replies("333444555AAA", "666777888JQK"), {})
  t:equal(replies("3333", "56AAAA"), { ["3333"] = true })
end)
