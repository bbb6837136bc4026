-- Small pieces that the panels share.
local assets = require "view.assets"
local fonts = require "view.fonts"
local format = require "view.format"
local palette = require "view.palette"
local run = require "view.run"
local stage = require "view.stage"
local ui = require "hotdeck.ui"

local widgets = {}

---@return boolean
local function is_busy() return run.busy end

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

---One of the counters in `run.shown`, which swells when it changes.
---@param name string
---@param spec hotdeck.ui.Spec the rest of a ui.text
---@return hotdeck.ui.Node
function widgets.counter(name, spec)
  spec[1] = function() return run.shown[name] end
  spec.scale = run.pulse[name] and function() return run.pulse[name] end
  spec.align, spec.font = "center", spec.font or fonts.number
  return ui.text(spec)
end

---A button that sends an action, and is disabled when that is nil or while events are played out.
---@param action table?
---@param spec hotdeck.ui.Spec the rest of a ui.button
---@return hotdeck.ui.Node
function widgets.action(action, spec)
  spec.callback, spec.value, spec.font = spec.callback or "act", action, spec.font or fonts.button
  spec.disabled = not action or is_busy
  return ui.button(spec)
end

---A button that sends the selected cards to the action `name`.
---@param name string
---@param spec hotdeck.ui.Spec the rest of a ui.button
---@return hotdeck.ui.Node
function widgets.pick(name, spec)
  local least, most = run.pick_limits(name)
  spec.id, spec.callback, spec.value, spec.font = name, "send_selection", name, fonts.button
  spec.disabled = function() return run.busy or run.picked < least or run.picked > most end
  return ui.button(spec)
end

---A picture of a given height, centred in its room.
---@param image love.Image?
---@param height number
---@param tint? number[]
---@return hotdeck.ui.Node
function widgets.picture(image, height, tint)
  local scale = image and height / image:getHeight() or 0
  local function draw(x, y, w, h)
    love.graphics.setColor(tint or palette.white)
    assets.draw(image, x + w / 2, y + h / 2, 2 * scale)
  end
  return ui.object { draw, min_width = image and image:getWidth() * scale, min_height = height }
end

---@param blind table
---@param size number
---@return hotdeck.ui.Node
function widgets.emblem(blind, size)
  local image = blind.art and assets.file(blind.art) or blind.key and assets.image("blinds", blind.key)
  return widgets.picture(image or assets.image("blinds", blind.boss and "boss" or "small"), size,
    blind.status == "beaten" and palette.muted or nil)
end

local function draw_rule(x, y, w, h)
  love.graphics.setColor(palette.brass)
  love.graphics.rectangle("fill", x, y + h / 2, w / 2 - 12, 1)
  love.graphics.rectangle("fill", x + w / 2 + 12, y + h / 2, w / 2 - 12, 1)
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

---A panel in the middle of the window, over a veil.
---@param spec hotdeck.ui.Spec its children
---@return hotdeck.ui.Node
function widgets.dialog(spec)
  spec.colour, spec.style, spec.padding, spec.gap = palette.panel, "lit", 24, 10
  return ui.row {
    ui.column(spec),
    colour = palette.veil, style = "veil", min_width = stage.WIDTH, min_height = stage.HEIGHT, justify = "center",
  }
end

return widgets
