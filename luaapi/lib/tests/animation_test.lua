-- The files, the drawing and the reloading are tested through the runner, in cmd/runner/animation_test.go.
local test = require "hotdeck.test"
local timeline = require "hotdeck.animation.timeline"

local FRAMES = { { duration = 1 }, { duration = 1 }, { duration = 1 }, { duration = 1 }, { duration = 3 } }

-- The frame at each whole second, and a bar where it has finished.
local function played(tag, options)
  local line, shown = timeline.new(FRAMES, tag, options or {}), ""
  for time = 0, 9 do
    if time >= line.length and not shown:find("|") then shown = shown .. "|" end
    shown = shown .. line:at(time)
  end
  return shown
end

test("each direction loops, and a pingpong shows its ends once", function(t)
  t:equal(played { from = 2, to = 4 }, "2342342342")
  t:equal(played { from = 2, to = 4, direction = "reverse" }, "4324324324")
  t:equal(played { from = 2, to = 4, direction = "pingpong" }, "2343234323")
  t:equal(played { from = 2, to = 4, direction = "pingpong_reverse" }, "4323432343")
  t:equal(played { from = 1, to = 2, direction = "pingpong" }, "1212121212")
end)

test("repeats stop on the last frame, and each way of a pingpong is one", function(t)
  t:equal(played { from = 1, to = 3, repeats = 2 }, "123123|3333")
  t:equal(played { from = 1, to = 3, repeats = 1, direction = "reverse" }, "321|1111111")
  t:equal(played { from = 1, to = 3, repeats = 1, direction = "pingpong" }, "123|3333333")
  t:equal(played { from = 1, to = 3, repeats = 2, direction = "pingpong" }, "12321|11111")
  t:equal(played { from = 1, to = 3, repeats = 3, direction = "pingpong_reverse" }, "3212321|111")
  t:equal(played { from = 2, to = 2, repeats = 3, direction = "pingpong" }, "222|2222222")
end)

test("a frame lasts for its own duration, and options win over the sheet", function(t)
  t:equal(played { from = 4, to = 5 }, "4555455545")
  t:equal(played({ from = 4, to = 5, repeats = 1 }, { duration = 2, direction = "reverse", repeats = 0 }), "5544554455")
end)

test("frames of a tenth of a second last six steps each at 60 a second", function(t)
  local line, time = timeline.new({ {}, {}, {} }, { from = 1, to = 3 }, {}), 0
  for step = 0, 599 do
    t:equal(line:at(time), math.floor(step / 6) % 3 + 1, "step " .. step)
    time = time + 1 / 60
  end
end)
