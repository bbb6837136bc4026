-- The motion of a card towards its place.
local spring = {}

local STIFFNESS, DAMPING = 320, 27
local LONGEST_STEP = 1 / 50 -- the spring is unstable over longer ones

---@class hotdeck.ui.Body
---@field x number
---@field y number
---@field goal_x number
---@field goal_y number
---@field speed_x number
---@field speed_y number

---@param body hotdeck.ui.Body
---@param dt number
function spring.pull(body, dt)
  local steps = math.ceil(dt / LONGEST_STEP)
  for _ = 1, steps do
    local step = dt / steps
    body.speed_x = body.speed_x + ((body.goal_x - body.x) * STIFFNESS - body.speed_x * DAMPING) * step
    body.speed_y = body.speed_y + ((body.goal_y - body.y) * STIFFNESS - body.speed_y * DAMPING) * step
    body.x, body.y = body.x + body.speed_x * step, body.y + body.speed_y * step
  end
end

return spring
