local test = require "hotdeck.test"

local WITH_AN_EIGHT = { seats = 2, give = { hand = { "8 of clubs" } } }

test("an eight names the suit, and hands stay hidden", function(t)
  local one, two = t:match(WITH_AN_EIGHT)
  assert(one:send("play", "8 of clubs"))
  t:equal({ two:send("answer", "spades") }, { nil, "seat 2 cannot act now" })
  t:equal({ two:view().prompt.text, two:view():zone("discard"):top().name }, { "Waiting for seat 1", "8 of clubs" })
  assert(one:send("answer", "hearts"))
  t:equal({ two:view().state, two:view():zone("hand", 1):top() }, { { suit = "hearts" }, { hidden = true } })
end)

test("cancelling a prompt undoes the action", function(t)
  local one = t:match(WITH_AN_EIGHT)
  local before = one:view()
  assert(one:send("play", "8 of clubs"))
  t:equal({ one:send("draw") }, { nil, "answer first: Name a suit" })
  t:equal({ one:send("answer", "stars") }, { nil, 'stars is not a choice for "answer"' })
  one:events()
  assert(one:send("cancel"))
  t:equal({ one:view(), one:events() }, { before, { { name = "undone" } } })
end)

test("an event is told once, though the action runs again after its prompt", function(t)
  local one = t:match(WITH_AN_EIGHT)
  one:events()
  assert(one:send("play", "8 of clubs"))
  t:equal(#one:events(), 1)
  assert(one:send("answer", "hearts"))
  t:equal(one:events(), {})
end)

test("a card dealt to another seat is hidden in events too", function(t)
  local one, two = t:match { seats = 2 }
  one:events()
  two:events()
  one:edit(function(game) game:zone("deck"):deal(game:zone("hand", 2)) end)
  t:equal(one:events(), { { name = "moved", card = { hidden = true }, from = "deck", to = "hand", to_seat = 2 } })
  t:equal(two:events()[1].card, two:view():zone("hand"):top())
end)

test("a hidden card cannot be played by its id or its name", function(t)
  local one, two = t:match { seats = 2 }
  for _, card in ipairs(two:view():zone("hand")) do
    assert(not one:send("play", card.id) and not one:send("play", card.name))
  end
  t:equal(one:view().turn, 1)
end)
