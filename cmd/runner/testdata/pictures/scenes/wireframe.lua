-- tolerance: 2 0.3 GPUs choose differently among the pixels at a line's ends
local g = love.graphics

return function()
  g.setWireframe(true)
  for i = 0, 8 do
    g.setColor(1, i / 8, 0.3)
    g.rectangle("fill", i % 3 * 84 + 4.3, math.floor(i / 3) * 84 + 4.3, 70 - 3 * i, 40 + 4 * i)
  end
end
