local test = require "hotdeck.test"

local function refusal(...) return select(2, ...) end

test("undo restores the state, and tells every view", function(t)
  local one, two = t:match()
  local before = one:hash()
  t:equal({ one:view().undo, refusal(one:undo()) }, { false, "you have no action to undo" })
  assert(one:send("pass"))
  t:equal({ one:view().undo, two:view().undo }, { true, false })
  two:events()
  assert(one:undo())
  t:equal({ one:hash(), one:view().turn, two:events() }, { before, 1, { { name = "undone" } } })
end)

test("undo goes as far back as the game allows", function(t)
  local me = t:match()
  for _ = 1, 5 do assert(me:send("earn")) end
  for _ = 1, 3 do assert(me:undo()) end
  t:equal({ me:view():counter("points"), refusal(me:undo()) }, { 2, "this game lets you undo no further" })
  assert(me:send("earn"))
  t:equal({ me:undo(), (me:undo()) }, { true })
end)

test("a draw or a roll closes undo, but not for what comes after", function(t)
  for _, action in ipairs { "draw", "roll" } do
    local me = t:match()
    assert(me:send(action) and me:send("earn") and me:undo())
    t:equal(refusal(me:undo()), "you cannot undo an action that showed you a hidden card or drew a random number")
  end
end)

test("another seat's action or answer closes undo", function(t)
  local overtaken = "you cannot undo, as another seat has acted or answered since"
  local one, two = t:match()
  assert(one:send("pass") and two:send("earn") and two:undo())
  t:equal(refusal(one:undo()), overtaken)
  assert(two:send("rob") and one:send("answer", { "Red 9" }))
  t:equal({ two:view().undo, one:view().undo }, { false, false })
end)

test("at a prompt undo voids the action, and a late answer is refused", function(t)
  local one, two = t:match()
  local before = one:hash()
  assert(one:send("rob"))
  local late = two:view():zone("hand")[1]
  assert(one:undo())
  t:equal({ refusal(two:send("answer", { late })), one:hash() }, { "seat 2 cannot act now", before })
end)

test("a paused match refuses everything, and goes on where it was", function(t)
  local one, two = t:match()
  assert(one:send("bid"))
  two:pause(true)
  t:equal({ one:view().paused, one:view().actions }, { true, {} })
  t:equal({ refusal(one:send("answer", 10)), refusal(one:undo()) }, { "the match is paused", "the match is paused" })
  t:fails(function() one:edit(function() end) end, "the match is paused")
  one:pause(false)
  assert(one:send("answer", 10))
  t:equal({ one:view().paused, one:view():counter("points") }, { false, 11 })
end)
