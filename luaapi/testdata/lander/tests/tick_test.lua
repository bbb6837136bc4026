local test = require "hotdeck.test"

test("ticks sent together are the same as ticks sent one by one", function(t)
  local together, singly = t:match {}, t:match {}
  assert(together:send("tick", "up", 7))
  for _ = 1, 7 do assert(singly:send("tick", "up")) end
  t:equal(together:view().state, { height = 17, ticks = 7 })
  t:equal(together:hash(), singly:hash())
end)

test("no input is the idle one, and ticks stop at the result", function(t)
  local me = t:match {}
  t:equal(me:view().tick, { rate = 4, idle = "none" })
  assert(me:send("tick", nil, 100))
  t:equal(me:view().state, { height = 0, ticks = 10 })
  t:equal({ me:send("tick") }, { nil, "the match is over" })
end)

test("a wrong input or count is refused", function(t)
  local me = t:match {}
  t:equal({ me:send("tick", "down") }, { nil, "hold up or none" })
  t:equal({ me:send("wave", nil, 2) }, { nil, 'only ticks can be sent several at a time, and not "wave"' })
  for _, times in ipairs { 0, -1, 1.5, 10001, 0 / 0, "two" } do
    t:fails(function() me:send("tick", "up", times) end, "whole number from 1 to 10000")
  end
  t:equal(me:view().state.ticks, 0)
end)

test("a real-time game has no undo unless it asks", function(t)
  local me = t:match {}
  assert(me:send("tick"))
  t:equal({ me:undo() }, { nil, "this game does not allow undo" })
end)

test("an error keeps the ticks before it, and stops time", function(t)
  local me = t:match {}
  t:fails(function() me:send("tick", "up", 50) end, "too high")
  t:equal(me:view().state, { height = 30, ticks = 20 })
  t:equal({ me:send("tick") }, { nil, "time stands still until the error in the rules is mended" })
end)

test("an error in a view stops time too", function(t)
  local me = t:match {}
  assert(me:send("tick", nil, 8))
  t:fails(function() me:view() end, "unsure")
  t:equal({ me:send("tick") }, { nil, "time stands still until the error in the rules is mended" })
end)
