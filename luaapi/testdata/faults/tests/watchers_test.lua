local test = require "hotdeck.test"
local look = require "look"

local function watched(t, gold, board)
  return t:match { options = { watch = true, gold = gold }, give = { board = board }, state = { log = {} } }
end

test("scripts_executed follows each script, and signal_received each broadcast", function(t)
  local me = watched(t, 0, { "mint", "taxman" })
  assert(me:send("use", "mint"))
  t:equal(me:view().state.log, {
    "executed taxman counter_modified true", "received counter_modified 2", "received counter_modified 1", "executed mint manual true",
  })
end)

test("an unpaid script is reported, but not the signals that were undone with it", function(t)
  local me = watched(t, 3, { "double_toll" })
  assert(me:send("try", "double_toll"))
  t:equal(me:view().state.log, { "executed double_toll manual false" })
end)

test("a cost check is reported to neither", function(t)
  local me = watched(t, 4, { "double_toll" })
  me:edit(function(game) assert(game:zone("board", 1)[1]:execute_scripts(nil, "manual", nil, true)) end)
  t:equal({ me:view().state.log, look.counter(me, "gold") }, { {}, 4 })
end)

test("nothing runs while the match is paused, and an open prompt waits", function(t)
  local me = watched(t, 0, { "windfall", "taxman" })
  for _, action in ipairs { { "use", "windfall" }, { "answer", "Yes" } } do
    local hash = me:hash()
    me:pause(true)
    t:equal({ me:send(unpack(action)) }, { nil, "the match is paused" })
    t:equal({ me:undo() }, { nil, "the match is paused" })
    t:fails(function() me:edit(function(game) game:add_counter("gold", 1, 1) end) end, "paused")
    t:equal({ me:view().actions, me:view().state.log, me:hash() }, { {}, {}, hash })
    me:pause(false)
    assert(me:send(unpack(action)))
  end
  t:equal({ look.counter(me, "gold"), look.counter(me, "lore") }, { 5, 1 })
end)
