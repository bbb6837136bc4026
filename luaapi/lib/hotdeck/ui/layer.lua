-- One tree on a screen. It keeps flat lists of its nodes, so that a frame walks only those it needs.
local layout = require "hotdeck.ui.layout"

local DISABLED_ALPHA = 0.45

---@class hotdeck.ui.Layer
---@field dx number an offset that needs no new layout, for sliding in and out
---@field dy number
---@field root hotdeck.ui.Node
---@field name? string
---@field z? number
---@field modal? boolean
---@field nodes hotdeck.ui.Node[] parents first
---@field buttons hotdeck.ui.Node[]
---@field fields hotdeck.ui.Node[] the buttons that take typed text
---@field private solid hotdeck.ui.Node[] those that the pointer can rest on
---@field private drawn hotdeck.ui.Node[]
---@field private bound hotdeck.ui.Node[]
---@field private theme hotdeck.ui.Theme
---@field private locate fun(w: number, h: number): number, number
local Layer = {}
Layer.__index = Layer

---@private
function Layer:collect(node, button)
  local is_box = node.kind ~= "text" and node.kind ~= "object"
  local filled = is_box and (node.colour or node.kind == "button")
  if node.kind == "button" then
    button = node
    self.buttons[#self.buttons + 1] = node
    self.fields[#self.fields + 1] = node.edit and node
  end
  node.button = button
  self.nodes[#self.nodes + 1] = node
  if filled or node.tooltip then self.solid[#self.solid + 1] = node end
  if filled or not is_box then self.drawn[#self.drawn + 1] = node end
  if node.kind == "text" and type(node[1]) == "function" then self.bound[#self.bound + 1] = node end
  for _, child in ipairs(node.children) do self:collect(child, button) end
end

---@param root hotdeck.ui.Node
---@param theme hotdeck.ui.Theme
---@param locate fun(w: number, h: number): number, number
---@return hotdeck.ui.Layer
function Layer.new(root, theme, locate)
  local self = setmetatable({
    root = root, theme = theme, locate = locate, dx = 0, dy = 0,
    nodes = {}, buttons = {}, fields = {}, solid = {}, drawn = {}, bound = {},
  }, Layer)
  self:collect(root)
  layout.run(root, theme, locate)
  self:update()
  return self
end

---Reads whatever is bound to a function, and lays out again only if some text changed size.
function Layer:update()
  local resized = false
  for index = 1, #self.bound do
    resized = layout.read_text(self.bound[index], self.theme) or resized
  end
  if resized then layout.run(self.root, self.theme, self.locate) end
  for index = 1, #self.buttons do
    local button = self.buttons[index]
    local disabled = button.disabled
    if type(disabled) == "function" then disabled = disabled() end
    button.enabled = not disabled
  end
end

---The innermost button or node with a tooltip at a point, and whether anything of the layer covers the point.
---@param x number
---@param y number
---@return hotdeck.ui.Node? target
---@return boolean covered
function Layer:hit(x, y)
  local covered = self.modal == true
  x, y = x - self.dx, y - self.dy
  for index = #self.solid, 1, -1 do
    local node = self.solid[index]
    if x >= node.x and x < node.x + node.w and y >= node.y and y < node.y + node.h then
      if node.tooltip or node.button then return node.button or node, true end
      covered = true
    end
  end
  return nil, covered
end

local function draw_text(node, theme)
  local colour = node.colour or theme.text_colour
  local alpha = node.button and not node.button.enabled and DISABLED_ALPHA or 1
  local x, y, scale = layout.text_centre(node)
  love.graphics.setColor(colour[1], colour[2], colour[3], (colour[4] or 1) * alpha)
  theme.draw_text(node.text, node.font or theme.font, x, y, scale, node.text_w, node.text_h,
    node.wrap and (node.align or "start"))
end

local function state_of(node, hovered, pressed)
  if node.kind ~= "button" then return nil end
  if not node.enabled then return "disabled" end
  if node == hovered then return node == pressed and "pressed" or "hovered" end
end

---@param hovered? hotdeck.ui.Node
---@param pressed? hotdeck.ui.Node
---@param focused? hotdeck.ui.Node
function Layer:draw(hovered, pressed, focused)
  local theme = self.theme
  love.graphics.push()
  love.graphics.translate(self.dx, self.dy)
  for index = 1, #self.drawn do
    local node = self.drawn[index]
    if node.kind == "text" then
      draw_text(node, theme)
    elseif node.kind ~= "object" then
      local draw = theme[node.share and "draw_slider" or "draw_box"]
      draw(node, node.colour or theme.button_colour, state_of(node, hovered, pressed), node == focused)
    elseif type(node[1]) == "function" then
      node[1](node.x, node.y, node.w, node.h)
    else
      node[1]:draw(node.x, node.y, node.w, node.h)
    end
  end
  love.graphics.pop()
end

return Layer
