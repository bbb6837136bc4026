-- Rebindable keys and pad buttons, turned into the input of each tick of a real-time game. See docs/controls.md.
local spelling = require "hotdeck.spelling"

local DEVICES = { "keys", "pad" }
-- A stick lets go nearer its middle than it takes hold, so that one resting on the edge does not chatter.
local AXIS_PRESS, AXIS_RELEASE = 0.6, 0.4

---@alias hotdeck.Device "keys"|"pad"

---@class hotdeck.Control
---@field name string
---@field keys? string[] LÖVE's key names
---@field pad? string[] its gamepad buttons, or an axis and a direction, such as "leftx-"

---@class hotdeck.Bindings
---@field private controls hotdeck.Control[]
---@field private chosen table<hotdeck.Device, table<string, string[]>> only what the player has changed
---@field private down table<string, string> each input that is down, and the control that it holds
---@field private edges { name: string, down: boolean }[] what has happened and has not yet had its tick
---@field private held table<string, boolean> in the latest tick
---@field private leaning table<string, string> each axis that is off centre, and its input
local Bindings = {}
Bindings.__index = Bindings

---@param controls hotdeck.Control[] with their default inputs
---@param chosen? table where to keep the player's changes, such as a table in the profile
---@return hotdeck.Bindings
function Bindings.new(controls, chosen)
  return setmetatable({ controls = controls, chosen = chosen or {}, down = {}, edges = {}, held = {}, leaning = {} },
    Bindings)
end

local function position(list, wanted)
  for index, item in ipairs(list) do
    if item == wanted then return index end
  end
end

-- The player's inputs for a control, if there are any that can be used: the profile is a file that anyone may edit.
local function chosen_for(self, name, device)
  local inputs = type(self.chosen[device]) == "table" and self.chosen[device][name]
  if type(inputs) ~= "table" then return nil end
  for _, input in ipairs(inputs) do
    if type(input) ~= "string" then return nil end
  end
  return inputs
end

local function is_chosen(self, device, input)
  for _, control in ipairs(self.controls) do
    if position(chosen_for(self, control.name, device) or {}, input) then return true end
  end
  return false
end

local function control_named(self, name, device)
  if not position(DEVICES, device) then error(('a device is "keys" or "pad", not %q'):format(tostring(device)), 3) end
  local names = {}
  for index, control in ipairs(self.controls) do
    if control.name == name then return control end
    names[index] = control.name
  end
  error(("unknown control %q%s"):format(tostring(name), spelling.hint(tostring(name), names)), 3)
end

--- A new list of a control's inputs. A default that the player has put to another use is left out.
---@param name string
---@param device hotdeck.Device
---@return string[]
function Bindings:inputs(name, device)
  local control, chosen, inputs = control_named(self, name, device), chosen_for(self, name, device), {}
  for _, input in ipairs(chosen or control[device] or {}) do
    if chosen or not is_chosen(self, device, input) then inputs[#inputs + 1] = input end
  end
  return inputs
end

--- The control that an input works, and its place among that control's inputs.
---@param device hotdeck.Device
---@param input string
---@return string? name
---@return integer? slot
function Bindings:control(device, input)
  for _, control in ipairs(self.controls) do
    local slot = position(self:inputs(control.name, device), input)
    if slot then return control.name, slot end
  end
end

local function choose(self, name, device, slot, input)
  local inputs = self:inputs(name, device)
  if input then inputs[math.min(slot, #inputs + 1)] = input elseif inputs[slot] then table.remove(inputs, slot) end
  if type(self.chosen[device]) ~= "table" then self.chosen[device] = {} end
  self.chosen[device][name] = inputs
end

--- Puts an input in one of a control's slots, or with nil empties it. An input that is in use changes places with it.
---@param name string
---@param device hotdeck.Device
---@param slot integer
---@param input? string
---@return string? other the other control that had the input
---@return string? given what that one got in return
function Bindings:bind(name, device, slot, input)
  local replaced, other, other_slot = self:inputs(name, device)[slot], nil, nil
  if input then other, other_slot = self:control(device, input) end
  if other == name and not replaced then return end
  if other then choose(self, other, device, other_slot, replaced) end
  choose(self, name, device, slot, input)
  self:clear()
  if other and other ~= name then return other, replaced end
end

--- Goes back to the default inputs.
function Bindings:reset()
  for _, device in ipairs(DEVICES) do self.chosen[device] = nil end
  self:clear()
end

local function is_down(self, name)
  for _, holding in pairs(self.down) do
    if holding == name then return true end
  end
  return false
end

---@param device hotdeck.Device
---@param input string
---@return string? name of the control that it works
function Bindings:press(device, input)
  local name = self:control(device, input)
  if name and not is_down(self, name) then self.edges[#self.edges + 1] = { name = name, down = true } end
  self.down[device .. " " .. input] = name
  return name
end

---@param device hotdeck.Device
---@param input string
function Bindings:release(device, input)
  local name = self.down[device .. " " .. input]
  self.down[device .. " " .. input] = nil
  if name and not is_down(self, name) then self.edges[#self.edges + 1] = { name = name, down = false } end
end

--- Reads a stick or a trigger as two buttons, which are then the caller's to press and release.
---@param axis string
---@param value number
---@return string? pressed
---@return string? released
function Bindings:lean(axis, value)
  local before, input = self.leaning[axis], axis .. (value < 0 and "-" or "+")
  local now = math.abs(value) >= (input == before and AXIS_RELEASE or AXIS_PRESS) and input or nil
  self.leaning[axis] = now
  if now ~= before then return now, before end
end

--- The input of the next tick: the held controls in their declared order, joined by "+", or "none".
--- A control changes at most once a tick, so each tap is seen however short it was, and in its turn.
---@return string
function Bindings:take()
  local changed, names = {}, {}
  while self.edges[1] and not changed[self.edges[1].name] do
    local edge = table.remove(self.edges, 1)
    self.held[edge.name], changed[edge.name] = edge.down, true
  end
  for _, control in ipairs(self.controls) do
    if self.held[control.name] then names[#names + 1] = control.name end
  end
  return names[1] and table.concat(names, "+") or "none"
end

--- Lets go of everything, for a pause or a loss of focus, during which a release may go unheard.
function Bindings:clear()
  self.down, self.edges, self.held = {}, {}, {}
end

return Bindings
