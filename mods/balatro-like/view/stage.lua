-- Fits the design size to the window, and draws the night sky, whose clock nears midnight as the run goes on.
local Viewport = require "hotdeck.ui.viewport"
local assets = require "view.assets"
local fonts = require "view.fonts"
local palette = require "view.palette"
local profile = require "view.profile"

local stage = {
  WIDTH = 1280,
  HEIGHT = 720,
  MIDDLE = 770, -- of the play area, right of the sidebar
  time = 0, -- it stands still if the player wants less motion
}

local CLOCK_Y = 340
local STARS = { { 340, 215 }, { 470, 250 }, { 545, 196 }, { 1010, 232 }, { 1130, 200 }, { 1232, 238 }, { 90, 120 } }
local BEAMS = { { x = 500, y = 400, lean = -0.12 }, { x = 1060, y = 396, lean = 0.12 } }
local CLOUDS = {
  { y = 212, size = 1.5, speed = 9 }, { y = 262, size = 1, speed = 14 }, { y = 110, size = 2, speed = 6 },
}
local METEOR_EVERY, METEOR_LASTS = 11, 0.9
local viewport = Viewport.new(stage.WIDTH, stage.HEIGHT)
local sky = { x = 0, y = 0, scale = 1 } -- the backdrop covers the window, where the table only fits inside it
local light, wanted_light = { 1, 1, 1 }, palette.cream
local backdrop

local function enter_sky()
  love.graphics.translate(sky.x, sky.y)
  love.graphics.scale(sky.scale)
end

-- Filtering the whole backdrop anew each frame is slow without a GPU, so it is done once for each window size.
local function fit_backdrop(width, height)
  local picture = assets.image("scene", "backdrop")
  sky.scale = math.max(width / stage.WIDTH, height / stage.HEIGHT)
  sky.x = (width - stage.WIDTH * sky.scale) * stage.MIDDLE / stage.WIDTH
  sky.y = (height - stage.HEIGHT * sky.scale) * 0.55
  if backdrop then backdrop:release() end
  backdrop = love.graphics.newCanvas(math.max(1, width), math.max(1, height))
  backdrop:setFilter("nearest")
  if not picture then return end
  love.graphics.push("all")
  love.graphics.origin()
  love.graphics.setCanvas(backdrop)
  love.graphics.setColor(palette.white)
  enter_sky()
  love.graphics.draw(picture, 0, 0, 0, stage.WIDTH / picture:getWidth())
  love.graphics.pop()
end

---@param width number
---@param height number
function stage.resize(width, height)
  viewport:fit(width, height)
  for _, font in pairs(fonts) do font:rescale(viewport.scale) end
  fit_backdrop(width, height)
end

---@return number scale the window's units for each design pixel
function stage.scale()
  return viewport.scale
end

---Turns a point of the window into design pixels.
---@param x number
---@param y number
---@return number x
---@return number y
function stage.to_design(x, y)
  return viewport:to_design(x, y)
end

---@param dt number
function stage.update(dt)
  if profile.options.motion then stage.time = stage.time + dt end
  for part = 1, 3 do light[part] = light[part] + (wanted_light[part] - light[part]) * math.min(1, dt * 3) end
end

local function draw_clock(progress)
  local hand, turn = assets.image("scene", "hand"), (progress - 1) * math.pi / 2 -- from a quarter to twelve
  if not hand then return end
  love.graphics.setColor(0.72, 0.58, 0.42, 0.75)
  love.graphics.draw(hand, stage.MIDDLE, CLOCK_Y, turn / 12, 0.6, 0.3, 12, 290)
  love.graphics.draw(hand, stage.MIDDLE, CLOCK_Y, turn, 0.45, 0.45, 12, 290)
end

local function draw_beams()
  local beam = assets.image("scene", "beam")
  if not beam then return end
  love.graphics.setColor(light[1], light[2], light[3], 0.2)
  for index, source in ipairs(BEAMS) do
    local angle = source.lean + 0.3 * math.sin(stage.time * 0.35 + index * 2.2)
    love.graphics.draw(beam, source.x, source.y, angle, 1.6, 1.8, 40, 240)
  end
end

local function draw_clouds()
  love.graphics.setColor(0.75, 0.66, 1, 0.07)
  for index, cloud in ipairs(CLOUDS) do
    local x, size = (index * 520 + stage.time * cloud.speed) % (stage.WIDTH + 500) - 300, cloud.size
    love.graphics.rectangle("fill", x, cloud.y, 130 * size, 12 * size, 6 * size)
    love.graphics.rectangle("fill", x + 34 * size, cloud.y - 9 * size, 60 * size, 9 * size, 4.5 * size)
  end
end

local function draw_stars()
  local twinkle = assets.image("scene", "twinkle")
  love.graphics.setColor(palette.cream)
  for index, star in ipairs(STARS) do
    assets.draw(twinkle, star[1], star[2], 0.3 + 0.2 * math.sin(stage.time * 1.7 + index * 2.4))
  end
  local flown = (stage.time + METEOR_EVERY / 2) % METEOR_EVERY / METEOR_LASTS
  if flown >= 1 or not profile.options.motion then return end
  for tail = 0, 9 do
    local along = flown - tail * 0.02
    assets.draw(twinkle, 1240 - 420 * along, 150 + 130 * along, math.sin(flown * math.pi) * (0.6 - tail * 0.055))
  end
end

---Draws the backdrop, and leaves the transform set, so that the rest is drawn in design pixels.
---@param progress number of the run, from 0 to 1
---@param mood number[] the colour that the searchlights fade to
function stage.draw(progress, mood)
  wanted_light = mood
  love.graphics.setColor(palette.white)
  love.graphics.draw(backdrop)
  love.graphics.push()
  enter_sky()
  draw_stars()
  draw_clock(progress)
  draw_clouds()
  draw_beams()
  love.graphics.pop()
  viewport:apply()
end

return stage
