-- The sky behind everything. It fills the window whatever its shape, and its colours move on as lines are cleared.
local cells = require "view.cells"
local look = require "view.look"

local backdrop = {}

local SKIES = {
  { 0.16, 0.2, 0.75 }, { 0.45, 0.14, 0.7 }, { 0.04, 0.42, 0.55 }, { 0.62, 0.12, 0.42 }, { 0.08, 0.45, 0.3 },
  { 0.65, 0.28, 0.1 },
}
local DRIFTERS, FADE_RATE = 16, 1.5

local high, low, time = { 0, 0, 0 }, { 0, 0, 0 }, 0

local function approach(colour, goal, share)
  for channel = 1, 3 do colour[channel] = colour[channel] + (goal[channel] - colour[channel]) * share end
end

---@param dt number
---@param mood integer each has its own colours
function backdrop.update(dt, mood)
  local share = time == 0 and 1 or math.min(1, FADE_RATE * dt)
  time = time + dt
  approach(high, SKIES[mood % #SKIES + 1], share)
  approach(low, SKIES[(mood + 1) % #SKIES + 1], share)
end

function backdrop.draw()
  local w, h = love.graphics.getDimensions()
  look.ink(high, 0.6)
  cells.glow(w * (0.15 + 0.08 * math.sin(time / 7)), h * 0.1, w * 1.3, h * 1.7)
  look.ink(low, 0.5)
  cells.glow(w * (0.88 + 0.08 * math.cos(time / 9)), h * 0.95, w * 1.2, h * 1.5)
  love.graphics.setColor(1, 1, 1, 0.05)
  for index = 1, DRIFTERS do
    local near = index * 0.37 % 1 -- steps that share no factor scatter them evenly
    local fallen = (index * 0.83 + time * (0.008 + 0.014 * near)) % 1
    local size = (24 + 56 * near) * look.viewport.scale
    cells.tile(cells.GHOST, index * 0.618 % 1 * w, fallen * (h + 2 * size) - size, size, size, index + time / 9)
  end
end

return backdrop
