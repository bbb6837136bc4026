local N, FRAMES = 200, 120
local frame, spent = 0, 0
function love.draw()
  local g, t = love.graphics, love.timer.getTime()
  for i = 1, N do
    local x, y = (i * 37 + frame) % 800, i * 7 % 600
    g.setColor(i % 10 / 10, 1, 1)
    g.print("Score: " .. i * frame, x, y)
    g.printf("The quick brown fox jumps over the lazy dog", x, y + 14, 120, "center")
  end
  spent = spent + love.timer.getTime() - t
  frame = frame + 1
  if frame == FRAMES then print(("%.3f ms per frame"):format(spent / FRAMES * 1000)); love.event.quit() end
end
