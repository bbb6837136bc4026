-- A hand of jokers that floats over the title screens.
local faces = require "view.faces"
local profile = require "view.profile"
local session = require "view.session"
local stage = require "view.stage"

local fan = {}

local COUNT, RADIUS, STEP = 5, 900, 0.112
local picks = {} ---@type number[] each from 0 to 1, so that it suits any number of jokers

function fan.shuffle()
  for index = 1, COUNT do picks[index] = (index - 1 + love.math.random()) / COUNT end
end

---@param x number
---@param y number the middle card's centre
---@param scale number
---@param spread number from 0, a stack, to 1
function fan.draw(x, y, scale, spread)
  local jokers, time = session.catalogue("joker"), profile.options.motion and stage.time or 0
  for index, pick in ipairs(picks) do
    love.graphics.push()
    love.graphics.translate(x, y + RADIUS)
    love.graphics.rotate((index - (COUNT + 1) / 2) * STEP * spread * scale)
    love.graphics.translate(0, 7 * math.sin(time * 1.3 + index) - RADIUS)
    love.graphics.rotate(0.025 * math.sin(time * 0.9 + index * 2))
    love.graphics.scale(scale)
    love.graphics.setColor(0, 0, 0, 0.3)
    love.graphics.rectangle("fill", -faces.WIDTH / 2 - 3, -faces.HEIGHT / 2 + 5, faces.WIDTH, faces.HEIGHT, 8)
    faces.draw(jokers[math.floor(pick * #jokers) + 1])
    love.graphics.pop()
  end
end

return fan
