-- Fits the design size to the window, and draws the night sky, whose clock nears midnight as the run goes on.
local Viewport = require "hotdeck.ui.viewport"
local assets = require "view.assets"
local fonts = require "view.fonts"
local palette = require "view.palette"

local stage = {
  WIDTH = 1280,
  HEIGHT = 720,
  MIDDLE = 770, -- of the play area, right of the sidebar
  time = 0,
}

local CLOCK_Y = 340
local STARS = { { 340, 215 }, { 470, 250 }, { 545, 196 }, { 1010, 232 }, { 1130, 200 }, { 1232, 238 } }
local BEAMS = { { x = 500, y = 400, lean = -0.12 }, { x = 1060, y = 396, lean = 0.12 } }
local viewport = Viewport.new(stage.WIDTH, stage.HEIGHT)
local backdrop

-- Filtering the whole backdrop anew each frame is slow without a GPU, so it is done once for each window size.
local function fit_backdrop()
  local picture, scale = assets.image("scene", "backdrop"), viewport.scale
  if backdrop then backdrop:release() end
  backdrop = love.graphics.newCanvas(math.ceil(stage.WIDTH * scale), math.ceil(stage.HEIGHT * scale))
  backdrop:setFilter("nearest")
  if not picture then return end
  love.graphics.push("all")
  love.graphics.origin()
  love.graphics.setScissor()
  love.graphics.setCanvas(backdrop)
  love.graphics.setColor(palette.white)
  love.graphics.draw(picture, 0, 0, 0, backdrop:getWidth() / picture:getWidth())
  love.graphics.pop()
end

---@param width number
---@param height number
function stage.resize(width, height)
  viewport:fit(width, height)
  for _, font in pairs(fonts) do font:rescale(viewport.scale) end
  fit_backdrop()
end

---Turns a point of the window into design pixels.
---@return number x
---@return number y
function stage.to_design(x, y)
  return viewport:to_design(x, y)
end

---@param dt number
function stage.update(dt)
  stage.time = stage.time + dt
end

local function draw_clock(progress)
  local hand, turn = assets.image("scene", "hand"), (progress - 1) * math.pi / 2 -- from a quarter to twelve
  if not hand then return end
  love.graphics.setColor(0.72, 0.58, 0.42, 0.75)
  love.graphics.draw(hand, stage.MIDDLE, CLOCK_Y, turn / 12, 0.6, 0.3, 12, 290)
  love.graphics.draw(hand, stage.MIDDLE, CLOCK_Y, turn, 0.45, 0.45, 12, 290)
end

local function draw_lights(mood)
  local beam, twinkle = assets.image("scene", "beam"), assets.image("scene", "twinkle")
  love.graphics.setColor(mood[1], mood[2], mood[3], 0.16)
  for index, light in ipairs(BEAMS) do
    local angle = light.lean + 0.3 * math.sin(stage.time * 0.35 + index * 2.2)
    love.graphics.draw(beam, light.x, light.y, angle, 1.6, 1.8, 40, 240)
  end
  love.graphics.setColor(palette.cream)
  for index, star in ipairs(STARS) do
    assets.draw(twinkle, star[1], star[2], 0.3 + 0.2 * math.sin(stage.time * 1.7 + index * 2.4))
  end
end

---Draws the backdrop, and leaves the transform and scissor set, so that the rest is drawn in design pixels.
---@param progress number of the run, from 0 to 1
---@param mood number[] the colour of the searchlights
function stage.draw(progress, mood)
  love.graphics.setScissor(viewport.left, viewport.top, backdrop:getDimensions())
  love.graphics.setColor(palette.white)
  love.graphics.draw(backdrop, viewport.left, viewport.top)
  viewport:apply()
  draw_clock(progress)
  draw_lights(mood)
end

return stage
