-- Short-lived flourishes: labels that pop up, and bursts of sparks.
local assets = require "view.assets"
local fonts = require "view.fonts"
local palette = require "view.palette"
local profile = require "view.profile"
local skin = require "view.skin"
local stage = require "view.stage"

local effects = {}

local LABEL_LIFE, SPARK_LIFE = 0.8, 0.7
local MOST_SPARKS = 120
local GRAVITY = 500
local labels, sparks = {}, {}

function effects.clear()
  labels, sparks = {}, {}
end

---Shows a label on a plate, in place of any other at that spot.
---@param text string
---@param colour number[]
---@param x number
---@param y number
---@param life? number seconds
function effects.label(text, colour, x, y, life)
  for index = #labels, 1, -1 do
    if math.abs(labels[index].x - x) < 60 and math.abs(labels[index].y - y) < 30 then table.remove(labels, index) end
  end
  local width = math.min(fonts.button:getWidth(text) + 22, stage.WIDTH / 2)
  x = math.max(width / 2 + 8, math.min(x, stage.WIDTH - width / 2 - 8))
  life = life or LABEL_LIFE
  labels[#labels + 1] = { text = text, colour = colour, x = x, y = y, width = width, age = 0, life = life }
end

---@param colour number[]
---@param x number
---@param y number
---@param count integer
function effects.burst(colour, x, y, count)
  if not profile.options.motion then return end
  for _ = 1, math.min(count, MOST_SPARKS - #sparks) do
    local angle, speed = love.math.random() * 2 * math.pi, 140 + love.math.random() * (160 + 6 * count)
    sparks[#sparks + 1] = {
      colour = colour, x = x, y = y, dx = math.cos(angle) * speed, dy = math.sin(angle) * speed - 90,
      age = 0, life = SPARK_LIFE * (0.6 + 0.6 * love.math.random()),
    }
  end
end

local function grow_older(list, dt)
  for index = #list, 1, -1 do
    list[index].age = list[index].age + dt
    if list[index].age >= list[index].life then table.remove(list, index) end
  end
end

---@param dt number
function effects.update(dt)
  grow_older(labels, dt)
  grow_older(sparks, dt)
  for _, spark in ipairs(sparks) do
    spark.dy = spark.dy + GRAVITY * dt
    spark.x, spark.y = spark.x + spark.dx * dt, spark.y + spark.dy * dt
  end
end

local function draw_label(label)
  local pop = profile.options.motion and 1 + 0.4 * math.max(0, 1 - label.age / 0.12) or 1
  love.graphics.push()
  love.graphics.translate(label.x, label.y)
  love.graphics.scale(pop * math.min(1, (label.life - label.age) / 0.1))
  love.graphics.setColor(label.colour)
  skin.slice("plate", -label.width / 2, -16, label.width, 32)
  love.graphics.setColor(palette.white)
  skin.slice("edge", -label.width / 2, -16, label.width, 32)
  fonts.button:label(label.text, 0, 0, label.width - 12)
  love.graphics.pop()
end

function effects.draw()
  local twinkle = assets.image("scene", "twinkle")
  for _, spark in ipairs(sparks) do
    love.graphics.setColor(spark.colour)
    assets.draw(twinkle, spark.x, spark.y, 1.1 * (1 - spark.age / spark.life), spark.age * 5)
  end
  for _, label in ipairs(labels) do draw_label(label) end
end

return effects
