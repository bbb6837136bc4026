local test = require "hotdeck.test"
local huge = require "rules.huge"
local support = require "tests.support"
local targets = require "rules.targets"

local function close(a, b)
  return math.abs(huge.ratio(a, b) - 1) < 1e-9
end

test("targets after ante 8 follow the formula, cut to two digits", function(t)
  for ante, want in pairs { [9] = 110000, [10] = 560000, [11] = 7200000, [12] = 300000000 } do
    t:equal(t:match { state = { ante = ante } }:view().info.target, want)
  end
  t:equal(t:match { options = { stake = 8 }, state = { ante = 9 } }:view().info.target, 460000)
end)

test("targets print and compare far beyond a Lua number", function(t)
  for ante, want in pairs {
    [13] = "47,000,000,000", [38] = "4.5e288", [39] = "4.8e309", [100] = "4.7e3286", [100000] = "1.4e9748980559",
  } do
    t:equal(huge.format(targets.of_ante(ante, 1)), want)
  end
  local before = 0
  for _, ante in ipairs { 37, 38, 39, 40, 100, 101, 100000, 100001, 1e9 } do
    local view = t:match { state = { ante = ante } }:view()
    local small, big = view.info.target, view.info.blinds[2].target
    assert(huge.at_least(small, before) and not huge.at_least(before, small) and close(big, huge.times(small, 1.5)))
    assert(view.info.summary:find("score %d%.?%d?e%d+ for"), view.info.summary)
    before = big
  end
end)

test("numbers print in full while they are short, and never round up", function(t)
  for _, case in ipairs {
    { 0, "0" }, { 100, "100" }, { 7.5, "7.5" }, { -2.259, "-2.25" }, { 1000, "1,000" }, { 1234567.9, "1,234,567" },
    { 1e11, "1e11" }, { 1e15, "1e15" }, { 9.9999e20, "9.999e20" }, { huge.new(-12.5, 400), "-1.25e401" },
  } do
    t:equal(huge.format(case[1]), case[2])
  end
end)

test("arithmetic at any size agrees with that of the same numbers scaled down", function(t)
  t:match():edit(function(game)
    local random = game:random("test")
    local function small() return random:integer(-9999, 9999) * 10 ^ random:integer(0, 6) + 0.5 end
    for _ = 1, 1000 do
      local a, b, scale = small(), small(), random:pick { 0, 150, 290, 295, 299, 300, 308, 5000 }
      local big_a, big_b, case = huge.new(a, scale), huge.new(b, scale), a .. " and " .. b .. " e" .. scale
      assert(close(huge.times(big_a, big_b), huge.new(a * b, 2 * scale)), case)
      assert(a == -b or close(huge.add(big_a, big_b), huge.new(a + b, scale)), case)
      assert(close(huge.ratio(big_a, big_b), a / b), case)
      assert(huge.at_least(big_a, big_b) == (a >= b) and huge.at_least(big_a, big_a), case)
      t:equal({ huge.times(big_a, 0), huge.add(big_a, huge.times(big_a, -1)) }, { 0, 0 }, case)
    end
  end)
  assert(close(huge.new(1e-15, 310), 1e295))
  t:equal(huge.ratio(0, huge.new(1, 1000)), 0)
end)

test("scores beyond a Lua number add up in play, beat a target, and survive a copy of the match", function(t)
  local giant = { "prism", config = { factor = 1e154 } }
  local me = support.round(t, {
    jokers = { giant, giant }, hand = { "9S", "9H", "2C" }, state = { ante = 39 }, options = { ante_scaling = 1 },
  })
  t:equal(huge.format(me:query("score", { "9S" }).points), "1.4e309")
  assert(me:send("play", { "9S" }))
  assert(me:send("play", { "9H" }))
  local view = me:fork():view(1)
  t:equal({ view.phase, huge.format(view.state.score), huge.format(view.state.best_hand) },
    { "round", "2.8e309", "1.4e309" })
  assert(me:send("play", { "2C" }))
  assert(me:send("play", support.first(me, 5)))
  t:equal(me:view().phase, "payout")
end)

test("a deck that doubles targets and averages scores does so at any size", function(t)
  local giant = { "prism", config = { factor = 1e200 } }
  local me = support.round(t, {
    jokers = { giant, giant }, hand = { "9S" }, state = { ante = 100 },
    options = { deck = "equinox", ante_scaling = 1 },
  })
  assert(close(me:view().info.target, huge.times(targets.of_ante(100, 1), 2)))
  t:equal(huge.format(me:query("score", { "9S" }).points), "2.5e799")
end)
