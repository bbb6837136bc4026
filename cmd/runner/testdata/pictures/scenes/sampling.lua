-- Each wrap mode in both filters, then different filters for shrinking and enlarging.
local g, swatch = love.graphics, require("swatch")
local wraps = { "clamp", "repeat", "mirroredrepeat", "clampzero" }

return function()
  g.clear(0.2, 0.2, 0.3)
  local image, beyond = swatch(4, true), g.newQuad(-5, -5, 15, 12, 4, 4)
  for column, wrap in ipairs(wraps) do
    for row, filters in ipairs { { "nearest", wrap }, { "linear", wrap }, { "linear", wraps[column % 4 + 1] } } do
      image:setFilter(filters[1])
      image:setWrap(wrap, filters[2])
      g.draw(image, beyond, column * 64 - 62, row * 52 - 50, 0, 4)
    end
  end
  local large = swatch(48)
  for column, filters in ipairs { { "nearest", "linear" }, { "linear", "nearest" } } do
    large:setFilter(unpack(filters))
    g.draw(large, column * 128 - 126, 160, 0, 2 / 3)
    g.draw(large, g.newQuad(8, 8, 16, 16, large), column * 128 - 70, 170, 0, 4)
  end
end
