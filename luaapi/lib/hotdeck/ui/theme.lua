-- The plain look that a screen has unless its theme says otherwise.
local locale = require "hotdeck.locale"

local FOCUS_GAP = 3
local WHITE = { 1, 1, 1 }
local ALIGN = { start = "left", center = "center", ["end"] = "right", stretch = "justify" }

---@alias hotdeck.ui.DrawText
---| fun(text: any, font: any, x: number, y: number, scale: number, w: number, h: number, align: string?)

---@class hotdeck.ui.Theme
---@field font any anything with a Font's getWidth, getHeight and getWrap
---@field text_colour? number[]
---@field button_colour? number[]
---@field button_padding? number|number[]
---@field tooltip_colour? number[]
---@field tooltip_width? number
---@field draw_box? fun(node: hotdeck.ui.Node, colour: number[], state: hotdeck.ui.State?, focused: boolean)
---@field draw_slider? fun(node: hotdeck.ui.Node, colour: number[], state: hotdeck.ui.State?, focused: boolean)
---@field draw_text? hotdeck.ui.DrawText
local theme = {
  text_colour = WHITE,
  button_colour = { 0.22, 0.36, 0.62 },
  button_padding = { 8, 16 },
  tooltip_colour = { 0.08, 0.08, 0.1, 0.95 },
  tooltip_width = 220,
}

---@alias hotdeck.ui.State "hovered"|"pressed"|"disabled"
local BRIGHTNESS = { hovered = 1.2, pressed = 0.8, disabled = 0.45 }

function theme.draw_box(node, colour, state, focused)
  local light = BRIGHTNESS[state] or 1
  love.graphics.setColor(colour[1] * light, colour[2] * light, colour[3] * light, colour[4] or 1)
  love.graphics.rectangle("fill", node.x, node.y, node.w, node.h, 4)
  if focused then
    love.graphics.setColor(WHITE)
    love.graphics.rectangle("line", node.x - FOCUS_GAP, node.y - FOCUS_GAP,
      node.w + 2 * FOCUS_GAP, node.h + 2 * FOCUS_GAP, 6)
  end
end

function theme.draw_slider(node, colour, state, focused)
  theme.draw_box(node, colour, "disabled", focused)
  local filled = setmetatable({ w = node.w * node.share() }, { __index = node })
  theme.draw_box(filled, colour, state, false)
end

-- Draws a w by h block of text centred on x, y, in the current colour. `align` is given only for wrapped text.
function theme.draw_text(text, font, x, y, scale, w, h, align)
  love.graphics.setFont(font)
  if align then
    love.graphics.printf(locale.wrap(text, font, w), x, y, w, ALIGN[align], 0, scale, scale, w / 2, h / 2)
  else
    love.graphics.print(text, x, y, 0, scale, scale, w / 2, h / 2)
  end
end

return theme
