local plays = require "rules.plays"
local support = require "tests.support"
local tally = require "rules.tally"
local test = require "hotdeck.test"

test("a shuttle beats a bomb, loses to the rocket and doubles the stake", function(t)
  local players = support.position(t, "72222", "333344448", "9BR")
  support.act(players, "play", "2222 33334444 BR")
  t:equal(support.table(players[1]).bombs, 3)
end)

test("it must be consecutive, and below the 2s", function(t)
  t:equal(support.classify(t, "KKKKAAAA"), { "shuttle", "K" })
  t:equal({ support.classify(t, "33335555"), support.classify(t, "AAAA2222") }, {})
end)

test("the hints, the list of plays and the random bot all know it", function(t)
  local players = support.position(t, "72222", "333344448", "9")
  support.act(players, "play", "2222")
  t:equal(players[2]:query("hint")[1].combination, "shuttle")

  local book, held, drawn = support.book(t), tally.of_ranks("333344448"), {}
  local bomb = book.readings["2222"].core
  t:equal(#plays.list(book, held, bomb), 1)
  players[1]:edit(function(game)
    for _ = 1, 20 do
      local play = plays.draw(book, held, bomb, game:random("test"))
      drawn[play and play.ranks or "pass"] = true
    end
  end)
  t:equal(drawn, { ["33334444"] = true, pass = true })
end)
