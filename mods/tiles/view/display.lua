-- Fits the design to the window, and keeps its pixels square and sharp at any size.
local Viewport = require "hotdeck.ui.viewport"

local display = { WIDTH = 450, HEIGHT = 800 }

local viewport, canvas = Viewport.new(display.WIDTH, display.HEIGHT), nil

---@param x number in the window
---@param y number
---@return number x in design pixels
---@return number y
function display.to_design(x, y)
  viewport:fit(love.graphics.getDimensions())
  return viewport:to_design(x, y)
end

---The whole window in design pixels, which is more than the design if their shapes differ.
---@return number left
---@return number top
---@return number right
---@return number bottom
function display.edges()
  local left, top = viewport:to_design(0, 0)
  local right, bottom = viewport:to_design(love.graphics.getDimensions())
  return math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)
end

local function canvas_of(width, height)
  if not canvas or canvas:getWidth() ~= width or canvas:getHeight() ~= height then
    if canvas then canvas:release() end
    canvas = love.graphics.newCanvas(width, height, { dpiscale = 1 })
    canvas:setFilter("linear")
  end
  return canvas
end

-- At a zoom such as 1.35, some pixels of the art would come out wider than others.
-- So it is painted at the next whole zoom, and that picture is smoothed down.
local function paint_enlarged(paint, zoom)
  local left, top, right, bottom = display.edges()
  local enlarged = canvas_of((right - left) * zoom, (bottom - top) * zoom)
  love.graphics.push("all")
  love.graphics.setCanvas(enlarged)
  love.graphics.origin()
  love.graphics.scale(zoom)
  love.graphics.translate(-left, -top)
  paint()
  love.graphics.pop()
  love.graphics.draw(enlarged, left, top, 0, 1 / zoom)
end

---@param paint fun() draws in design pixels
function display.draw(paint)
  viewport:fit(love.graphics.getDimensions())
  local zoom = viewport.scale * love.graphics.getDPIScale()
  love.graphics.push("all")
  viewport:apply()
  if zoom % 1 == 0 then paint() else paint_enlarged(paint, math.ceil(zoom)) end
  love.graphics.pop()
end

return display
