local plays = require "rules.plays"
local reading = require "rules.reading"
local support = require "tests.support"
local tally = require "rules.tally"
local test = require "hotdeck.test"

local DRAWS_OF_EACH = 40

--- Pearson's statistic has the mean n and the variance 2n, for n degrees of freedom.
local function assert_even(t, hand, last)
  local book, held, drawn = support.book(t), tally.of_ranks(hand), {}
  local to_beat = last and reading.of(book, last).core
  local options = { last and "pass" }
  for _, play in ipairs(plays.list(book, held, to_beat)) do options[#options + 1] = play.ranks end
  for _, option in ipairs(options) do drawn[option] = 0 end
  t:match():edit(function(game)
    local random = game:random("test")
    for _ = 1, DRAWS_OF_EACH * #options do
      local play = plays.draw(book, held, to_beat, random)
      local option = play and play.ranks or "pass"
      drawn[option] = assert(drawn[option], option .. " is not legal") + 1
    end
  end)
  local statistic, freedom = 0, #options - 1
  for option, count in pairs(drawn) do
    assert(count > 0, option .. " is never drawn")
    statistic = statistic + (count - DRAWS_OF_EACH) ^ 2 / DRAWS_OF_EACH
  end
  assert(statistic < freedom + 4 * math.sqrt(2 * freedom), ("%.1f for %d options"):format(statistic, #options))
end

test("a random lead is even over the distinct plays", function(t)
  assert_even(t, "333444455667BR")
end)

test("a random reply is even over the plays and a pass", function(t)
  assert_even(t, "3558888QA22BR", "7")
  assert_even(t, "34666777888JJ2B", "33344456")
end)
