-- Small pieces that the panels share.
local assets = require "view.assets"
local fonts = require "view.fonts"
local format = require "view.format"
local palette = require "view.palette"
local stage = require "view.stage"
local ui = require "hotdeck.ui"

local widgets = {}

---A small muted heading.
---@param text string
---@return hotdeck.ui.Node
function widgets.caption(text)
  return ui.text { text:upper(), font = fonts.caption, colour = palette.muted, align = "center" }
end

---Rules text, wrapped, with its numbers picked out.
---@param text string?
---@param width number
---@param font? view.Font
---@return hotdeck.ui.Node|false
function widgets.prose(text, width, font)
  return text ~= nil and text ~= "" and ui.text { format.highlight(text), wrap = width, align = "center", font = font }
end

---@param text string
---@param colour number[]
---@return hotdeck.ui.Node
function widgets.badge(text, colour)
  return ui.row { ui.text { text:upper(), font = fonts.caption }, colour = colour, padding = { 3, 12 } }
end

---A picture of a given height, centred in its room.
---@param image love.Image?
---@param height number
---@return hotdeck.ui.Node
function widgets.picture(image, height)
  local scale = image and height / image:getHeight() or 0
  local function draw(x, y, w, h)
    love.graphics.setColor(palette.white)
    assets.draw(image, x + w / 2, y + h / 2, 2 * scale)
  end
  return ui.object { draw, min_width = image and image:getWidth() * scale, min_height = height }
end

local function draw_rule(x, y, w, h)
  local thickness = math.max(1, 1 / stage.scale())
  love.graphics.setColor(palette.brass)
  love.graphics.rectangle("fill", x, y + h / 2, w / 2 - 12, thickness)
  love.graphics.rectangle("fill", x + w / 2 + 12, y + h / 2, w / 2 - 12, thickness)
  assets.draw(assets.image("scene", "twinkle"), x + w / 2, y + h / 2 + 0.5, 0.55)
end

---A brass line with a star in its middle.
---@return hotdeck.ui.Node
function widgets.rule()
  return ui.object { draw_rule, min_height = 10 }
end

---@return hotdeck.ui.Node
function widgets.spring()
  return ui.row { grow = 1 }
end

return widgets
