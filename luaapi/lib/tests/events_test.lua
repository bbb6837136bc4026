local events = require "hotdeck.events"
local test = require "hotdeck.test"

local function logged_queue()
  local log = {}
  return events.new(), log, function(word)
    return function() log[#log + 1] = word end
  end
end

test("immediate events all run in one update, in order", function(t)
  local queue, log, say = logged_queue()
  queue:add(say "a")
  queue:add { run = say "b" }
  t:equal(log, {})
  queue:update(0)
  t:equal({ log, queue:is_busy() }, { { "a", "b" }, false })
end)

test("a delay holds up later events, and hands them the time it leaves over", function(t)
  local queue, log, say = logged_queue()
  queue:add { delay = 1, run = say "a" }
  queue:add { delay = 1, run = say "b" }
  queue:update(0.75)
  t:equal(log, {})
  queue:update(0.75)
  t:equal(log, { "a" })
  queue:update(0.5)
  t:equal(log, { "a", "b" })
end)

test("an event may set the delay of a later one", function(t)
  local queue, log, say = logged_queue()
  local pause = { run = say "done" }
  queue:add(function() pause.delay = 2 end)
  queue:add(pause)
  queue:update(1)
  t:equal(log, {})
  queue:update(1)
  t:equal(log, { "done" })
end)

test("a non-blocking event waits its turn but holds nothing up", function(t)
  local queue, log, say = logged_queue()
  queue:add { delay = 1 }
  queue:add { delay = 1, run = say "slow", blocking = false }
  queue:add(say "next")
  queue:update(1.5)
  t:equal({ log, queue:is_busy() }, { { "next" }, false })
  queue:update(0.5)
  t:equal(log, { "next", "slow" })
end)

test("a condition blocks until it holds, even for finish", function(t)
  local queue, log, say = logged_queue()
  local ready = false
  queue:add { when = function() return ready end }
  queue:add(say "go")
  queue:finish()
  t:equal({ log, queue:is_busy() }, { {}, true })
  ready = true
  queue:update(0)
  t:equal(log, { "go" })
end)

test("an ease starts from the value at its turn and ends exactly", function(t)
  local queue, box = events.new(), { x = 0 }
  queue:add { ease = box, to = { x = 10 }, duration = 1, curve = "back" }
  queue:add { ease = box, to = { x = 30 }, duration = 2, curve = "linear" }
  queue:update(1.5)
  t:equal(box.x, 15)
  queue:update(9)
  t:equal(box.x, 30)
end)

test("speed scales time, and a curve may be a function", function(t)
  local queue, box = events.new(), { x = 0 }
  queue.speed = 4
  queue:add { ease = box, to = { x = 100 }, duration = 2, curve = function(part) return part * part end }
  queue:update(0.25)
  t:equal(box.x, 25)
end)

test("finish plays everything, with what is added meanwhile", function(t)
  local queue, log, say = logged_queue()
  local box = { x = 0 }
  queue:add { ease = box, to = { x = 7 }, duration = 60, blocking = false }
  queue:add { delay = 60, run = function() queue:add { delay = 60, run = say "added" } end }
  queue:finish()
  t:equal({ box.x, log }, { 7, { "added" } })
end)

test("an event may clear the queue", function(t)
  local queue, log, say = logged_queue()
  queue:add(function() queue:clear() end)
  queue:add(say "dropped")
  queue:update(1)
  t:equal(log, {})
end)

test("an event that fails is not run again, and the rest are kept", function(t)
  local queue, log, say = logged_queue()
  queue:add(function() error("boom") end)
  queue:add(say "after")
  t:fails(function() queue:update(0) end, "boom")
  queue:update(0)
  t:equal(log, { "after" })
end)

test("mistakes are named when the event is added", function(t)
  local queue = events.new()
  local function refused(event, message) t:fails(function() queue:add(event) end, message) end
  refused({ dealy = 1 }, 'did you mean "delay"?')
  refused({ delay = "1" }, '"delay" must be a number, got string')
  refused({ ease = { x = 0 }, to = { x = 1 } }, '"duration"')
  refused({ ease = { alpha = 0 }, to = { alpah = 1 }, duration = 1 }, 'did you mean "alpha"?')
  refused({ ease = { x = 0 }, to = { x = 1 }, duration = 1, curve = "liner" }, 'did you mean "linear"?')
end)
