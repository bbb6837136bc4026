-- Chooses the button that a key moves the focus to.
local focus = {}

local SIDEWAYS_PENALTY = 3

---@type table<string, number[]>
focus.DIRECTIONS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }

---The button `step` places on from the current one, going round at the ends.
---@param buttons hotdeck.ui.Node[]
---@param current hotdeck.ui.Node?
---@param step 1|-1
---@return hotdeck.ui.Node?
function focus.cycle(buttons, current, step)
  for index, button in ipairs(buttons) do
    if button == current then return buttons[(index - 1 + step) % #buttons + 1] end
  end
  return buttons[step > 0 and 1 or #buttons]
end

---The nearest button in a direction, or the current one if there is none.
---@param buttons hotdeck.ui.Node[]
---@param current hotdeck.ui.Node?
---@param direction number[]
---@return hotdeck.ui.Node?
function focus.towards(buttons, current, direction)
  if not current then return buttons[1] end
  local best, least = current, math.huge
  for _, button in ipairs(buttons) do
    local dx = button.x + button.w / 2 - current.x - current.w / 2
    local dy = button.y + button.h / 2 - current.y - current.h / 2
    local ahead = dx * direction[1] + dy * direction[2]
    local cost = ahead + SIDEWAYS_PENALTY * math.abs(dx * direction[2] + dy * direction[1])
    if ahead >= 1 and cost < least then best, least = button, cost end
  end
  return best
end

return focus
