-- Chooses the button that a key moves the focus to.
local focus = {}

local SIDEWAYS_PENALTY, OFF_CENTRE_PENALTY = 3, 0.05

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

-- Where a node starts and ends along an axis, which may point backwards.
local function span(node, x, y)
  local start, finish = node.x * x + node.y * y, (node.x + node.w) * x + (node.y + node.h) * y
  return math.min(start, finish), math.max(start, finish)
end

-- Measured between edges, so that a wide button is straight below all those above it. It is nil for one not ahead.
local function distance(from, to, x, y)
  local from_back, from_front = span(from, x, y)
  local to_back, to_front = span(to, x, y)
  if to_back < from_back + 1 or to_front < from_front + 1 then return nil end
  local from_low, from_high = span(from, y, x)
  local to_low, to_high = span(to, y, x)
  local aside = math.max(0, to_low - from_high + 1, from_low - to_high + 1)
  local out_of_line = aside > 0 and from_front - from_back or 0
  return to_back - from_front + out_of_line + SIDEWAYS_PENALTY * aside
    + OFF_CENTRE_PENALTY * math.abs(to_low + to_high - from_low - from_high)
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
    local cost = distance(current, button, direction[1], direction[2])
    if cost and cost < least then best, least = button, cost end
  end
  return best
end

return focus
