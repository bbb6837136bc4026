-- Buttons that click, and whose label and icon grow with them under the pointer.
local art = require "view.art"
local palette = require "view.palette"
local progress = require "view.progress"
local sounds = require "view.sounds"
local ui = require "hotdeck.ui"

local widgets = {}

local ICON_SIZE, DISABLED_ALPHA = 28, 0.45

---@class tiles.ButtonSpec: hotdeck.ui.Spec
---@field label? string
---@field icon? string|fun(): string a name that art.icon knows

local function icon_node(icon, button)
  local function draw(x, y, w, h)
    love.graphics.setColor(1, 1, 1, button.enabled and 1 or DISABLED_ALPHA)
    art.icon(type(icon) == "function" and icon() or icon, x + w / 2, y + h / 2 - 2, button.zoom)
  end
  return ui.object { draw, min_width = ICON_SIZE, min_height = ICON_SIZE }
end

---Takes what ui.button takes, with a `label`, an `icon` or both. Its callback is a function.
---@param spec tiles.ButtonSpec
---@return hotdeck.ui.Node
function widgets.button(spec)
  local label, icon, callback = spec.label, spec.icon, spec.callback --[[@as function]]
  spec.label, spec.icon, spec.gap = nil, nil, spec.gap or 6
  if icon then spec[#spec + 1] = icon_node(icon, spec) end
  if label then
    local button = spec --[[@as hotdeck.ui.Node]]
    spec[#spec + 1] = ui.text { label, font = spec.font, scale = function() return button.zoom or 1 end }
  end
  function spec.callback(value)
    sounds.play("button")
    callback(value)
  end
  return ui.button(spec)
end

local function home(leave)
  return widgets.button { id = "home", icon = "home", padding = 8, colour = palette.wood, callback = leave }
end

---@return hotdeck.ui.Node
function widgets.mute()
  return widgets.button {
    id = "mute", padding = 8, colour = palette.wood, callback = sounds.toggle_mute,
    icon = function() return progress.is_muted() and "muted" or "sound" end,
  }
end

---The top of a screen: a way home, a title, and the mute button. Show it at 0, 0.
---@param title string|fun(): string
---@param leave fun()
---@return hotdeck.ui.Node
function widgets.header(title, leave)
  return ui.row {
    home(leave), ui.text { title, fit = 330, grow = 1, align = "center" }, widgets.mute(),
    min_width = 450, padding = 8,
  }
end

return widgets
