-- The specks that fly from a triple as it clears.
local palette = require "view.palette"

local sparkles = {}

local COUNT, LIFE, SPEED, LIFT, GRAVITY, SIZE = 8, 0.5, 130, 110, 600, 8
local COLOURS = { palette.white, palette.gold }

local bursts = {}

---@param x number
---@param y number
function sparkles.burst(x, y)
  bursts[#bursts + 1] = { x = x, y = y, age = 0, turn = love.math.random() }
end

---@param dt number
function sparkles.update(dt)
  for _, burst in ipairs(bursts) do burst.age = burst.age + dt end
  while bursts[1] and bursts[1].age >= LIFE do table.remove(bursts, 1) end
end

function sparkles.draw()
  for _, burst in ipairs(bursts) do
    local age = burst.age
    local size, fall = math.ceil(SIZE * (1 - age / LIFE)), (GRAVITY * age / 2 - LIFT) * age
    for index = 1, COUNT do
      local angle = 2 * math.pi * (index + burst.turn) / COUNT
      love.graphics.setColor(COLOURS[index % #COLOURS + 1])
      love.graphics.rectangle("fill", math.floor(burst.x + SPEED * age * math.cos(angle)),
        math.floor(burst.y + SPEED * age * math.sin(angle) + fall), size, size)
    end
  end
end

return sparkles
