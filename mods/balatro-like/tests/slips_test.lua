local test = require "hotdeck.test"
local Score = require "rules.score"

test("a slip in a script is an error that gives the fix, not a joker that does nothing", function(t)
  t:match { start = "round", give = { hand = { "AD" } } }:edit(function(game)
    local card, score = game:zone("hand"):top(), Score.new(game, 1, 1)
    t:fails(function() card:has_suit("Diamond") end, 'unknown suit "Diamond" (did you mean "diamonds"?)')
    t:fails(function() card:has_rank("King") end, 'unknown rank "King"')
    t:fails(function() card.has_suit("hearts") end, "call it with a colon")
    t:fails(function() card.rank = card.rank + 1 end, "card.rank must be from 2 to 14, not 15")
    t:fails(function() score.mul = 4 end, 'a score has no "mul"')
    t:fails(function() score:add_mult("4") end, 'not the string "4"')
  end)
end)
