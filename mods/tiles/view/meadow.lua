-- The sky, hills and grass behind every screen, out to the edges of the window.
local art = require "view.art"
local display = require "view.display"
local palette = require "view.palette"

local meadow = {}

local TOP_HORIZON = -12
local CLOUD_SPACING, CLOUD_SPEED = 190, 6
local CLOUD_HEIGHTS = { 40, 150, 90, 190, 10 } -- above the horizon

local drift, strip = 0, nil

---@param dt number
function meadow.update(dt)
  drift = (drift + CLOUD_SPEED * dt) % (CLOUD_SPACING * #CLOUD_HEIGHTS)
end

-- Repeats a picture between the window's sides, from a top down to a bottom or for its own height.
local function spread(name, top, bottom)
  local image, left, _, right = art.image(name), display.edges()
  local width, height = image:getDimensions()
  image:setWrap("repeat")
  strip = strip or love.graphics.newQuad(0, 0, 1, 1, 1, 1)
  strip:setViewport(left / art.PIXEL, 0, (right - left) / art.PIXEL, bottom and (bottom - top) / art.PIXEL or height,
    width, height)
  love.graphics.draw(image, strip, left, top, 0, art.PIXEL)
  return top + height * art.PIXEL
end

---@param horizon? number
function meadow.draw(horizon)
  horizon = horizon or TOP_HORIZON
  local left, _, right, bottom = display.edges()
  love.graphics.clear(palette.sky)
  love.graphics.setColor(palette.white)
  for index = math.floor((left - drift) / CLOUD_SPACING), (right - drift) / CLOUD_SPACING do
    art.draw("cloud", math.floor(index * CLOUD_SPACING + drift), horizon - CLOUD_HEIGHTS[index % #CLOUD_HEIGHTS + 1])
  end
  spread("grass", spread("hills", horizon), bottom)
end

---Darkens all that has been drawn.
function meadow.veil()
  local left, top, right, bottom = display.edges()
  love.graphics.setColor(palette.veil)
  love.graphics.rectangle("fill", left, top, right - left, bottom - top)
  love.graphics.setColor(palette.white)
end

return meadow
