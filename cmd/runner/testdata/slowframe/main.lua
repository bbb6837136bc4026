-- Shows a red half and a blue half, drawn in different frames, and never finishes the green frame after them.
local g = love.graphics

local function half(x, ...)
  g.setColor(...)
  g.rectangle("fill", x, 0, 32, 64)
  g.present()
end

function love.run()
  love.window.setMode(64, 64)
  love.window.setTitle("Slow frame")
  for _ = 1, 5 do g.present() end
  half(0, 1, 0, 0)
  half(32, 0, 0, 1)
  g.clear(0, 1, 0)
  love.timer.sleep(0.5)
  print("stalled")
  love.timer.sleep(60)
end
