-- A stack of named layers, with the pointer, the keyboard focus and the tooltip that they share.
local DEFAULT_THEME = require "hotdeck.ui.theme"
local Layer = require "hotdeck.ui.layer"
local focus = require "hotdeck.ui.focus"
local keys = require "hotdeck.keys"
local nodes = require "hotdeck.ui.nodes"

local TOOLTIP_GAP = 8
local OPTIONS = { width = "number", height = "number", theme = "table", callbacks = "table" }
local PLACE = { x = "number", y = "number", anchor = "table", z = "number", modal = "boolean" }
local THEME = { font = "table or userdata", button_padding = "number or table" }
for key, value in pairs(DEFAULT_THEME) do THEME[key] = THEME[key] or type(value) end

---@class hotdeck.ui.Options
---@field width number
---@field height number
---@field theme hotdeck.ui.Theme
---@field callbacks? table<string, fun(value: any)>

---@class hotdeck.ui.Place
---@field x? number
---@field y? number
---@field anchor? number[] the point of the tree that sits at x, y: { 0.5, 0.5 } is its middle
---@field z? number higher layers are on top; among equals, the one shown last
---@field modal? boolean true keeps the pointer and the keys from the layers below

---@class hotdeck.ui.Screen
---@field width number tooltips stay within this and the height
---@field height number
---@field hovered? hotdeck.ui.Node
---@field focused? hotdeck.ui.Node
---@field covered? hotdeck.ui.Layer the layer under the pointer
---@field tooltip? hotdeck.ui.Layer
---@field package theme hotdeck.ui.Theme
---@field package callbacks table<string, fun(value: any)>
---@field package layers hotdeck.ui.Layer[] bottom first
---@field pressed? hotdeck.ui.Node
---@field package pointed? table
---@field package chosen_field? hotdeck.ui.Node the one last pressed or focused
---@field package x? number the pointer
---@field package y? number
local Screen = {}
Screen.__index = Screen

---@param options hotdeck.ui.Options
---@return hotdeck.ui.Screen? screen
---@return string? problem
function Screen.new(options)
  local problem = keys.check(options, OPTIONS) or keys.check(options.theme or {}, THEME)
  if problem then return nil, problem end
  if not (options.width and options.height and options.theme and options.theme.font) then
    return nil, 'a screen needs a "width", a "height" and a "theme" with a "font"'
  end
  local self = setmetatable({
    width = options.width, height = options.height, callbacks = options.callbacks or {}, layers = {},
    theme = setmetatable({}, { -- a live lookup, so that an edited theme shows at once
      __index = function(_, key) return options.theme[key] or DEFAULT_THEME[key] end,
    }),
  }, Screen)
  return self
end

local function same_in(layer, node)
  for _, other in ipairs(layer and node.id and layer.nodes or {}) do
    if other.id == node.id then return other end
  end
end

local function holds(layer, button)
  for _, other in ipairs(layer.buttons) do
    if other == button then return true end
  end
  return false
end

-- Takes a layer off, handing its focus and press to the nodes of the same id in its successor.
local function remove(self, name, successor)
  for index, layer in ipairs(self.layers) do
    if layer.name == name then
      for _, button in ipairs(layer.buttons) do
        if button == self.focused then self.focused = same_in(successor, button) end
        if button == self.pressed then self.pressed = same_in(successor, button) end
        if button == self.chosen_field then self.chosen_field = same_in(successor, button) end
      end
      return table.remove(self.layers, index)
    end
  end
end

---Shows a tree as the layer `name`, in place of any layer of that name.
---@param name string
---@param root hotdeck.ui.Node
---@param place? hotdeck.ui.Place
---@return hotdeck.ui.Layer
function Screen:show(name, root, place)
  place = place or {}
  local problem = not nodes.is_node(root) and "expected a node, such as ui.column { ... }" or keys.check(place, PLACE)
  if problem then error("show: " .. problem, 2) end
  local anchor = place.anchor or { 0, 0 }
  local layer = Layer.new(root, self.theme, function(w, h)
    return (place.x or 0) - w * anchor[1], (place.y or 0) - h * anchor[2]
  end)
  for _, button in ipairs(layer.buttons) do
    if type(button.callback) == "string" and not self.callbacks[button.callback] then
      error(keys.unknown("callback", button.callback, self.callbacks), 2)
    end
  end
  layer.name, layer.z, layer.modal = name, place.z or 0, place.modal
  remove(self, name, layer)
  local index = #self.layers + 1
  while index > 1 and self.layers[index - 1].z > layer.z do index = index - 1 end
  table.insert(self.layers, index, layer)
  for below = 1, layer.modal and self.focused and index - 1 or 0 do
    if holds(self.layers[below], self.focused) then self.focused = nil end
  end
  return layer
end

---@param name string
function Screen:hide(name)
  remove(self, name)
end

---The topmost node with an id, and its layer.
---@param id string
---@return hotdeck.ui.Node?
---@return hotdeck.ui.Layer?
function Screen:find(id)
  for index = #self.layers, 1, -1 do
    local node = same_in(self.layers[index], { id = id })
    if node then return node, self.layers[index] end
  end
end

---Gives a tooltip to something that the game draws itself. With no arguments, takes it away.
---@param area? { x: number, y: number, w: number, h: number }
---@param tooltip? hotdeck.ui.Tooltip
function Screen:point_at(area, tooltip)
  self.pointed = area and { x = area.x, y = area.y, w = area.w, h = area.h, tooltip = tooltip }
end

local function clamp(value, size, limit)
  return math.max(0, math.min(math.max(value, TOOLTIP_GAP), limit - size - TOOLTIP_GAP))
end

-- Above the area if there is room, else below, else beside; and always on the screen.
local function beside(self, area, w, h)
  local x, y = area.x + (area.w - w) / 2, area.y - h - TOOLTIP_GAP
  if y < 0 then y = area.y + area.h + TOOLTIP_GAP end
  if y + h > self.height then
    x, y = area.x + area.w + TOOLTIP_GAP, area.y
    if x + w > self.width then x = area.x - w - TOOLTIP_GAP end
  end
  return clamp(x, w, self.width), clamp(y, h, self.height)
end

local function open_tooltip(self, area)
  local content, theme = area and area.tooltip, self.theme
  if type(content) == "function" then content = content() end
  if not content then return nil end
  if not nodes.is_node(content) then
    local wrap = math.min(theme.font:getWidth(content) + 1, theme.tooltip_width)
    local text = nodes.make("text", { content, wrap = wrap, align = "center" })
    content = nodes.make("column", { text, padding = 10, colour = theme.tooltip_colour, style = "tooltip" })
  end
  return Layer.new(content --[[@as hotdeck.ui.Node]], theme, function(w, h) return beside(self, area, w, h) end)
end

local function find_hovered(self)
  self.hovered, self.covered = nil, nil
  for index = self.x and #self.layers or 0, 1, -1 do
    local target, covered = self.layers[index]:hit(self.x, self.y)
    if covered then
      self.hovered, self.covered = target, self.layers[index]
      return
    end
  end
end

---The text field that typing goes to: of those in reach, the one last chosen, or else the first.
---@return hotdeck.ui.Node?
function Screen:field()
  local first
  for index = #self.layers, 1, -1 do
    for _, field in ipairs(self.layers[index].fields) do
      if field.enabled and field == self.chosen_field then return field end
      first = first or field.enabled and field or nil
    end
    if self.layers[index].modal then break end
  end
  return first
end

---Call once a frame: reads bound text, and finds what is hovered and which tooltip is open.
function Screen:update()
  local typing = self:field()
  for _, layer in ipairs(self.layers) do
    for _, field in ipairs(layer.fields) do field.typing = field == typing end
    layer:update()
  end
  find_hovered(self)
  local area = self.focused or self.pointed or self.hovered
  if area ~= self.tooltip_area then
    self.tooltip_area, self.tooltip = area, open_tooltip(self, area)
  elseif self.tooltip then
    self.tooltip:update()
  end
end

function Screen:draw()
  for index = 1, #self.layers do self.layers[index]:draw(self.hovered, self.pressed, self.focused) end
  if self.tooltip then self.tooltip:draw() end
end

local function activate(self, button)
  local callback = self.callbacks[button.callback] or button.callback
  if button.enabled then callback(button.value) end
end

local function drag(self)
  local button = self.pressed
  if button and button.drag and button.enabled then button.drag((self.x - button.x) / button.w) end
end

---@param x number
---@param y number
function Screen:mousemoved(x, y)
  self.x, self.y, self.focused = x, y, nil
  find_hovered(self)
  drag(self)
end

---@param x number
---@param y number
---@return boolean taken whether the press was on a layer, and so is not the game's
function Screen:mousepressed(x, y)
  self.pressed = nil
  self:mousemoved(x, y)
  self.pressed = self.hovered and self.hovered.button
  if self.pressed and self.pressed.edit then self.chosen_field = self.pressed end
  drag(self)
  return self.covered ~= nil
end

---A button acts when it is both pressed and released under the pointer.
---@param x number
---@param y number
function Screen:mousereleased(x, y)
  self:mousemoved(x, y)
  local pressed = self.pressed
  self.pressed = nil
  if pressed and pressed == self.hovered then activate(self, pressed) end
end

local function reachable_buttons(self)
  local buttons = {}
  for index = #self.layers, 1, -1 do
    for _, button in ipairs(self.layers[index].buttons) do
      if button.enabled and button.focusable ~= false then buttons[#buttons + 1] = button end
    end
    if self.layers[index].modal then break end
  end
  return buttons
end

local function set_focus(self, button)
  self.focused = button
  if button and button.edit then self.chosen_field = button end
end

---Gives the focus to the button with an id, or if none such is in reach, to the first that is.
---@param id? string
function Screen:focus(id)
  local buttons = reachable_buttons(self)
  for _, button in ipairs(buttons) do
    if id and button.id == id then return set_focus(self, button) end
  end
  set_focus(self, buttons[1])
end

---@param text string
---@return boolean taken whether a text field took it
function Screen:textinput(text)
  local field = self:field()
  if field then field.edit(text) end
  return field ~= nil
end

---Tab and the arrows move the focus; enter presses the focused button.
---@param key string
---@param shift? boolean makes tab go backwards
---@return boolean taken
function Screen:keypressed(key, shift)
  local focused, field = self.focused, key == "backspace" and self:field()
  if field then
    field.edit(nil)
    return true
  elseif (key == "left" or key == "right") and focused and focused.nudge and focused.enabled then
    focused.nudge(key == "left" and -1 or 1)
    return true
  elseif key == "tab" then
    set_focus(self, focus.cycle(reachable_buttons(self), focused, shift and -1 or 1))
  elseif focus.DIRECTIONS[key] then
    set_focus(self, focus.towards(reachable_buttons(self), focused, focus.DIRECTIONS[key]))
  elseif (key == "return" or key == "kpenter") and self.focused then
    activate(self, self.focused)
    return true
  else
    return false
  end
  return self.focused ~= nil
end

return Screen
