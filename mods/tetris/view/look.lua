-- The window's colours, letters and panels. All is drawn in design pixels, which the viewport fits to the window.
local Lettering = require "hotdeck.ui.lettering"
local Viewport = require "hotdeck.ui.viewport"

local look = {
  WIDTH = 960, HEIGHT = 720,
  white = { 1, 1, 1 },
  text = { 0.93, 0.95, 1 },
  muted = { 0.58, 0.63, 0.8 },
  accent = { 0.3, 0.85, 1 },
  gold = { 1, 0.82, 0.3 },
  pink = { 0.95, 0.5, 1 },
  green = { 0.45, 0.95, 0.6 },
  danger = { 1, 0.36, 0.42 },
  night = { 0.025, 0.03, 0.08 },
  panel = { 0.05, 0.06, 0.14, 0.8 },
  dialog = { 0.065, 0.075, 0.17 },
  button = { 0.13, 0.16, 0.31 },
  edge = { 0.5, 0.6, 1, 0.22 },
}

local RADIUS, CORNER_POINTS = 10, 20
local LOW = 0.08 -- this font's capitals sit above the middle of its line, by so much of its size

local function lettering(weight)
  local file = "assets/fonts/LeagueSpartan-" .. weight .. ".otf"
  return Lettering.new(function(size) return love.graphics.newFont(file, size) end, LOW)
end

look.viewport = Viewport.new(look.WIDTH, look.HEIGHT)
look.bold, look.plain = lettering("Bold"), lettering("Medium")

---@param colour number[]
---@param alpha? number multiplies the colour's own
function look.ink(colour, alpha)
  love.graphics.setColor(colour[1], colour[2], colour[3], (colour[4] or 1) * (alpha or 1))
end

---One line of bold text centred on a point, in the current colour.
---@param text string
---@param x number
---@param y number
---@param size number
---@param most? number a width that longer text shrinks into
function look.write(text, x, y, size, most)
  look.bold:line(text, x, y, size, most)
end

---A rounded box with a thin edge.
---@param area { x: number, y: number, w: number, h: number }
---@param fill number[]
---@param edge? number[]
function look.box(area, fill, edge)
  local radius = math.min(RADIUS, area.h / 2, area.w / 2)
  look.ink(fill)
  love.graphics.rectangle("fill", area.x, area.y, area.w, area.h, radius, radius, CORNER_POINTS)
  look.ink(edge or look.edge)
  love.graphics.setLineWidth(1.5)
  love.graphics.rectangle("line", area.x, area.y, area.w, area.h, radius, radius, CORNER_POINTS)
end

---A font for the nodes of hotdeck.ui.
---@param size number
---@param letters? hotdeck.ui.Lettering bold by default
---@return table
function look.font(size, letters)
  return (letters or look.bold):font(size)
end

local LIT = { 0.17, 0.3, 0.52 }

local function draw_box(node, colour, state, focused)
  if node.focusable == false then -- a stepper's arrow
    if state == "hovered" then look.box(node, LIT) end
  elseif state == "disabled" then
    look.box(node, look.panel)
  else
    look.box(node, focused and state ~= "pressed" and LIT or colour, focused and look.accent or nil)
  end
end

local function draw_slider(node, colour, state, focused)
  draw_box(node, colour, state, focused)
  local x, y, length = node.x + 14, node.y + node.h / 2, node.w - 28
  look.ink(look.night)
  love.graphics.rectangle("fill", x, y - 3, length, 6)
  look.ink(look.accent)
  love.graphics.rectangle("fill", x, y - 3, length * node.share(), 6)
  look.box({ x = x + length * node.share() - 6, y = y - 11, w = 12, h = 22 }, look.text, look.text)
end

---@type hotdeck.ui.Theme
look.theme = {
  font = look.font(22), text_colour = look.text, button_colour = look.button, button_padding = { 8, 18 },
  draw_box = draw_box, draw_slider = draw_slider, draw_text = Lettering.draw_text,
}

return look
