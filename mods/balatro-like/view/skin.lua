-- The look of boxes and buttons: a theme for hotdeck.ui, drawn from nine-slices with cut corners.
local assets = require "view.assets"
local fonts = require "view.fonts"
local palette = require "view.palette"

local skin = {}

local CORNER, SIDE = 9, 36 -- of a nine-slice, in design pixels
local OFF_CENTRE = 1 / 64 -- a joint that runs through the very middle of pixels can show as a seam
local FRAMES = {
  panel = palette.brass, tooltip = palette.brass, lit = palette.gold, dim = palette.plain, shelf = palette.disabled,
}
local quads

local function cut_quads()
  local starts, sizes = { 0, CORNER, SIDE - CORNER }, { CORNER, SIDE - 2 * CORNER, CORNER }
  quads = {}
  for row = 1, 3 do
    for column = 1, 3 do
      quads[#quads + 1] = love.graphics.newQuad(starts[column], starts[row], sizes[column], sizes[row], SIDE, SIDE)
    end
  end
end

---Stretches assets/skin/NAME.png over a rectangle, in the current colour.
---@param name "plate"|"button"|"edge"|"trim"
---@param x number
---@param y number
---@param w number
---@param h number
function skin.slice(name, x, y, w, h)
  if not quads then cut_quads() end
  x, y = x + OFF_CENTRE, y + OFF_CENTRE
  local draw, image = love.graphics.draw, assets.image("skin", name)
  if not image then return end
  local corner = math.min(CORNER, w / 2, h / 2)
  local k, sx, sy = corner / CORNER, (w - 2 * corner) / (SIDE - 2 * CORNER), (h - 2 * corner) / (SIDE - 2 * CORNER)
  local x2, x3, y2, y3 = x + corner, x + w - corner, y + corner, y + h - corner
  draw(image, quads[1], x, y, 0, k, k)
  draw(image, quads[2], x2, y, 0, sx, k)
  draw(image, quads[3], x3, y, 0, k, k)
  draw(image, quads[4], x, y2, 0, k, sy)
  draw(image, quads[6], x3, y2, 0, k, sy)
  draw(image, quads[7], x, y3, 0, k, k)
  draw(image, quads[8], x2, y3, 0, sx, k)
  draw(image, quads[9], x3, y3, 0, k, k)
  if name == "button" then draw(image, quads[5], x2, y2, 0, sx, sy) end
  if name == "plate" then love.graphics.rectangle("fill", x2, y2, x3 - x2, y3 - y2) end -- cheaper than a texture
end

---Rings whatever the keys or the gamepad are on.
---@param x number
---@param y number
---@param w number
---@param h number
function skin.focus(x, y, w, h)
  love.graphics.setColor(palette.focus)
  for margin = 3, 5 do skin.slice("edge", x - margin, y - margin, w + 2 * margin, h + 2 * margin) end
end

local function draw_button(node, colour, state, focused)
  if node.style == "bare" then return end -- its content shows its state
  love.graphics.setColor(state == "disabled" and node.style ~= "flat" and palette.disabled or colour)
  skin.slice(node.style == "flat" and "plate" or "button", node.x, node.y, node.w, node.h)
  if state == "hovered" or state == "pressed" then
    local light = state == "hovered" and 1 or 0
    love.graphics.setColor(light, light, light, 0.18)
    skin.slice("plate", node.x, node.y, node.w, node.h)
  end
  if focused then skin.focus(node.x, node.y, node.w, node.h) end
end

local function draw_slider(node, colour, state, focused)
  local x, y, length = node.x + 14, node.y + node.h / 2, node.w - 28
  draw_button(node, colour, state, focused)
  love.graphics.setColor(palette.night)
  skin.slice("plate", x, y - 4, length, 8)
  love.graphics.setColor(palette.gold)
  love.graphics.rectangle("fill", x, y - 4, length * node.share(), 8)
  skin.slice("button", x + length * node.share() - 9, y - 13, 18, 26)
end

---@type hotdeck.ui.Theme
skin.theme = {
  font = fonts.body,
  text_colour = palette.cream,
  button_colour = palette.plain,
  button_padding = { 10, 14 },
  tooltip_colour = palette.night,
  draw_text = function(text, font, x, y, scale, w, h, align) font:draw(text, x, y, scale, w, h, align) end,
  draw_slider = draw_slider,
  draw_box = function(node, colour, state, focused)
    if node.kind == "button" then return draw_button(node, colour, state, focused) end
    love.graphics.setColor(colour)
    skin.slice("plate", node.x, node.y, node.w, node.h)
    if FRAMES[node.style] then
      love.graphics.setColor(FRAMES[node.style])
      skin.slice(node.style == "shelf" and "edge" or "trim", node.x, node.y, node.w, node.h)
    end
  end,
}

return skin
