-- Each action (rows) under each comparison (columns), then stencils on canvases.
local g, swatch = love.graphics, require("swatch")
local comparisons = { "always", "never", "equal", "notequal", "less", "lequal", "greater", "gequal" }
local actions = { -- with the value to start from, and the one to compare with
  { "replace", 1, 2 }, { "increment", 253, 255 }, { "decrement", 2, 1 },
  { "incrementwrap", 254, 254 }, { "decrementwrap", 1, 1 }, { "invert", 5, 250 },
}

local function overlapping()
  for i = 0, 2 do g.rectangle("fill", 2 + 5 * i, 2 + 5 * i, 16, 16) end
end

return function()
  local image = swatch(30)
  for row, case in ipairs(actions) do
    for column, comparison in ipairs(comparisons) do
      g.push("all")
      g.translate(column * 32 - 31, row * 32 - 31)
      g.stencil(overlapping, case[1], 2, case[2])
      g.stencil(function() g.rectangle("fill", 22, 0, 6, 6) end, "replace", 3, true)
      g.setStencilTest(comparison, case[3])
      g.draw(image)
      g.pop()
    end
  end

  local first, second, own = g.newCanvas(30, 30), g.newCanvas(30, 30), g.newCanvas(30, 30, { format = "stencil8" })
  local function cut(column, setup, prepare)
    g.push("all")
    g.setCanvas(setup)
    g.clear(0.3, 0.3, 0.3, 1, false)
    prepare()
    g.setStencilTest("greater", 0)
    g.draw(image)
    g.pop()
    g.draw(setup[1], column * 32 - 31, 200)
  end
  cut(1, { first, stencil = true }, function() g.stencil(overlapping) end)
  cut(2, { first, depthstencil = own }, function() g.stencil(overlapping, "invert") end)
  cut(3, { second, depthstencil = own }, function() end)
  cut(4, { second, depthstencil = own }, function() g.clear(false, true) end)
  cut(5, { second, stencil = true }, function()
    g.clear(false, 0)
    g.setScissor(5, 5, 10, 20)
    g.clear(false, 9)
    g.setScissor()
  end)
  cut(6, { first, stencil = true }, function() g.stencil(function() g.draw(swatch(16, true), 4, 4) end) end)
  cut(7, { first, stencil = true }, function()
    g.setStencilTest("never", 0)
    g.stencil(overlapping)
    g.setColorMask(true, false, true, true)
  end)
  cut(8, { first }, function() end)
end
