local g, window = love.graphics, love.window

local function show(label, ...) print(label, table.concat({ ... }, " ")) end

-- How many pixels are red, and where the first is.
local function measure_scissor(shot)
  local count, first = 0, nil
  shot:mapPixel(function(x, y, r, green, b, a)
    if r == 1 and green == 0 then count, first = count + 1, first or x .. "," .. y end
    return r, green, b, a
  end)
  show("screenshot", shot:getWidth(), shot:getHeight(), count, first)
end

local function report()
  local width, height, flags = window.getMode()
  show("mode", width, height, tostring(flags.highdpi), tostring(flags.usedpiscale))
  show("size", g.getWidth(), g.getHeight(), g.getPixelDimensions())
  show("scale", g.getDPIScale(), window.getNativeDPIScale(), window.toPixels(10), window.fromPixels(30))
  local canvas = g.newCanvas()
  show("made", canvas:getWidth(), canvas:getPixelWidth(), g.newFont(14):getDPIScale(), g.newFont(14, "normal", 1):getDPIScale())
  g.captureScreenshot(measure_scissor)
end

function love.load() report() end
function love.resize(width, height) show("resize", width, height, g.getPixelDimensions()) end
function love.mousepressed(x, y) show("click", x, y, love.mouse.getPosition()) end

function love.keypressed(key)
  if key == "f1" then window.updateMode { usedpiscale = false } end
  if key == "f2" then window.updateMode { usedpiscale = true, highdpi = false } end
  if key == "f3" then love.mouse.setPosition(50, 20) else report() end
  g.captureScreenshot(function() show("done", key) end)
end

function love.draw()
  g.setScissor(10, 20, 30, 5)
  g.clear(1, 0, 0)
  g.setScissor()
  g.print("Sharp text", 10, 40)
end
