local N, FRAMES = 300, 120
local frame, spent = 0, 0
function love.draw()
  local g, t = love.graphics, love.timer.getTime()
  for i = 1, N do
    local x, y = (i * 37 + frame) % 800, i * 7 % 600
    g.setColor(i % 10 / 10, 1, 1)
    g.rectangle("fill", x, y, 12, 8)
    g.rectangle("line", x, y, 24, 16, 4)
    g.circle("fill", x, y, 6)
    g.line(x, y, x + 10, y + 5, x + 20, y)
  end
  spent = spent + love.timer.getTime() - t
  frame = frame + 1
  if frame == FRAMES then print(("%.3f ms per frame"):format(spent / FRAMES * 1000)); love.event.quit() end
end
