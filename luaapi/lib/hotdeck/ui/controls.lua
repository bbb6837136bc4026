-- Sliders, steppers and text fields. Each is a button that keeps its own `value`, and tells `change` of a new one.
local keys = require "hotdeck.keys"
local nodes = require "hotdeck.ui.nodes"

local controls = {}

local SLIDER_WIDTH, SLIDER_HEIGHT, SLIDER_STEPS = 160, 28, 10
local FIELD_WIDTH, FIELD_LIMIT, PLACEHOLDER_COLOUR = 200, 64, { 1, 1, 1, 0.4 }
local CHARACTER = "[^\128-\191][\128-\191]*"

---@class hotdeck.ui.ControlSpec: hotdeck.ui.Spec
---@field change fun(value: any)
---@field min? number sliders
---@field max? number sliders
---@field step? number sliders
---@field count? integer steppers
---@field arrows? hotdeck.ui.Node[] steppers: in place of "<" and ">"
---@field limit? integer fields: the most characters
---@field placeholder? string fields

local function nothing() end

-- Checks a control's own keys and moves them to a table of their own, which leaves the spec of a button.
local function split(spec, types)
  if type(spec) ~= "table" then return nil, "expected a table, got " .. type(spec) end
  local problem = keys.check(spec, nodes.button_keys(types)) or not spec.change and 'it needs a "change" function'
  if problem then return nil, problem end
  local own = {}
  for key in pairs(types) do own[key], spec[key] = spec[key], nil end
  spec.value = own.value
  return own
end

local function set(node, value, change)
  if value == node.value then return end
  node.value = value
  change(value)
end

---@param spec hotdeck.ui.ControlSpec
---@return hotdeck.ui.Node?
---@return string? problem
function controls.slider(spec)
  local own, problem =
    split(spec, { change = "function", value = "number", min = "number", max = "number", step = "number" })
  if not own then return nil, problem end
  local min, max = own.min or 0, own.max or 1
  local steps = own.step and (max - min) / own.step or SLIDER_STEPS
  if not (max > min and steps > 0 and steps < math.huge) then
    return nil, '"max" must be above "min", and "step" above 0'
  end

  function spec.share() return math.max(0, math.min(1, (spec.value - min) / (max - min))) end
  function spec.drag(share)
    local notch = math.max(0, math.floor(share * steps + 0.5))
    set(spec, math.min(max, min + (max - min) * notch / steps), own.change)
  end
  function spec.nudge(by) spec.drag(spec.share() + by / steps) end
  spec.value, spec.callback = own.value or min, spec.callback or nothing
  spec.min_width, spec.min_height = spec.min_width or SLIDER_WIDTH, spec.min_height or SLIDER_HEIGHT
  return nodes.make("button", spec)
end

---@param spec hotdeck.ui.ControlSpec
---@return hotdeck.ui.Node?
---@return string? problem
function controls.stepper(spec)
  local own, problem = split(spec, { change = "function", value = "number", count = "number", arrows = "table" })
  if not own then return nil, problem end
  if not (own.count and own.count >= 1) then return nil, 'it needs a "count" of 1 or more' end

  local function step(by) set(spec, (spec.value - 1 + by) % own.count + 1, own.change) end
  local function arrow(side, label, by)
    return nodes.make("button", {
      own.arrows and own.arrows[side] or label, id = spec.id and spec.id .. label, font = spec.font, style = spec.style,
      callback = step, value = by, focusable = false, disabled = spec.disabled,
    })
  end
  local label = spec[1] or tostring
  local middle = type(label) == "function" and function() return label(spec.value) end or label
  spec[1], spec[2], spec[3] =
    arrow(1, "<", -1), nodes.make("row", { middle, grow = 1, justify = "center" }), arrow(2, ">", 1)
  if not spec[2] then return nil, "its label must be a string, a node, or a function of the value" end
  spec.value, spec.padding = own.value or 1, spec.padding or 0
  spec.callback, spec.nudge = spec.callback or function() step(1) end, spec.nudge ~= false and step
  return nodes.make("button", spec)
end

local function first_characters(text, limit)
  local kept = {}
  for character in text:gsub("%c", ""):gmatch(CHARACTER) do
    if #kept < limit then kept[#kept + 1] = character end
  end
  return table.concat(kept)
end

---@param spec hotdeck.ui.ControlSpec
---@return hotdeck.ui.Node?
---@return string? problem
function controls.field(spec)
  local own, problem =
    split(spec, { change = "function", value = "string", limit = "number", placeholder = "string", fit = "number" })
  if not own then return nil, problem end

  function spec.edit(typed)
    local text = typed and spec.value .. typed or spec.value:gsub(CHARACTER .. "$", "")
    set(spec, first_characters(text, own.limit or FIELD_LIMIT), own.change)
  end
  local placeholder = { PLACEHOLDER_COLOUR, own.placeholder or "" }
  local function shown() return spec.value == "" and placeholder or spec.value .. (spec.typing and "|" or "") end
  spec.value, spec.callback = own.value or "", spec.callback or nothing
  spec[1] = nodes.make("text", { shown, font = spec.font, fit = own.fit or FIELD_WIDTH })
  return nodes.make("button", spec)
end

return controls
