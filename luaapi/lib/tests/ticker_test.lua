local Ticker = require "hotdeck.ticker"
local test = require "hotdeck.test"

test("a second has the game's ticks at any frame rate", function(t)
  for _, frames in ipairs { 30, 60, 75, 144, 1000 } do
    local ticker, ticks = Ticker.new(), 0
    for _ = 1, frames do ticks = ticks + ticker:due(1 / frames, 60) end
    t:equal(ticks, 60, frames .. " frames")
  end
end)

test("a display that jitters about the game's rate gets one tick a frame", function(t)
  local ticker = Ticker.new()
  for frame = 1, 100 do t:equal(ticker:due(1 / 60 + (frame % 2 == 0 and 0.001 or -0.001), 60), 1) end
end)

test("a stall is not caught up", function(t)
  t:equal(Ticker.new():due(5, 60), 6)
  t:equal(Ticker.new():due(5, 2), 1)
end)
