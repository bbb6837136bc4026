-- The pieces that the screens are built from. Whatever the player works makes a sound and has the screens built again.
local Viewport = require "hotdeck.ui.viewport"
local assets = require "view.assets"
local fonts = require "view.fonts"
local locale = require "hotdeck.locale"
local machine = require "view.machine"
local palette = require "view.palette"
local skin = require "view.skin"
local stage = require "view.stage"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T = locale.text

local kit = {
  screen = ui.screen { width = stage.WIDTH, height = stage.HEIGHT, theme = skin.theme },
  stale = true,
}

---Fills the whole window, whatever its shape.
---@param colour number[]
---@param alpha? number
function kit.cover(colour, alpha)
  love.graphics.setColor(colour[1], colour[2], colour[3], alpha or colour[4])
  Viewport.cover()
end

---@param action fun(value: any)
---@return fun(value: any)
function kit.act(action)
  return function(value)
    assets.play("button")
    kit.stale = true
    action(value)
  end
end

---@param id string
---@param label string
---@param action fun(value: any)
---@param spec? hotdeck.ui.Spec the rest of a ui.button
---@return hotdeck.ui.Node
function kit.button(id, label, action, spec)
  spec = spec or {}
  spec[1], spec.id, spec.callback = label, id, kit.act(action)
  spec.font, spec.min_height = spec.font or fonts.button, spec.min_height or 46
  return ui.button(spec)
end

---A button that opens an overlay.
---@param overlay string
---@param label string
---@return hotdeck.ui.Node
function kit.opener(overlay, label)
  return kit.button(overlay, label, machine.open, { value = overlay })
end

---@return hotdeck.ui.Node
function kit.close_button()
  return kit.button("close", T "Back", machine.close, { min_width = 170 })
end

local function arrow(direction)
  local function draw(x, y, w, h)
    x, y = x + w / 2, y + h / 2
    love.graphics.setColor(palette.gold)
    love.graphics.polygon("fill", x + 6 * direction, y, x - 5 * direction, y - 8, x - 5 * direction, y + 8)
  end
  return ui.object { draw, min_width = 16, min_height = 22 }
end

---A label between two arrows, `width` wide with them.
---@param id string
---@param label string
---@param width number
---@param spec hotdeck.ui.ControlSpec the rest of a ui.stepper
---@return hotdeck.ui.Node
function kit.stepper(id, label, width, spec)
  spec[1] = ui.text { label, font = fonts.button, fit = width - 100, align = "center" }
  spec.id, spec.change, spec.arrows = id, kit.act(spec.change), { arrow(-1), arrow(1) }
  spec.colour, spec.style, spec.min_width = palette.well, "flat", width
  return ui.stepper(spec)
end

---A stepper over a list.
---@generic V
---@param id string
---@param width number
---@param choices { label: string, value: V }[]
---@param current V
---@param change fun(value: V)
---@param in_a_row? boolean left and right move to its neighbours, and a press steps on
---@return hotdeck.ui.Node
function kit.choice(id, width, choices, current, change, in_a_row)
  local index = 1
  for position, choice in ipairs(choices) do
    if choice.value == current then index = position end
  end
  return kit.stepper(id, choices[index].label, width, {
    value = index, count = #choices, change = function(position) change(choices[position].value) end,
    nudge = not in_a_row,
  })
end

---One of a set of buttons, lit if it is the current one.
---@param id string
---@param content hotdeck.ui.Spec its children
---@param current boolean
---@param choose fun()
---@return hotdeck.ui.Node
function kit.tab(id, content, current, choose)
  content.id, content.callback, content.font = id, kit.act(choose), fonts.button
  content.colour, content.style = current and palette.blue or palette.well, not current and "flat" or nil
  return ui.button(content)
end

---Rules text or a remark, wrapped and centred.
---@param text string
---@param width number
---@return hotdeck.ui.Node
function kit.remark(text, width)
  return ui.text { text, wrap = width, align = "center", font = fonts.small, colour = palette.muted }
end

---A sunken box.
---@param spec hotdeck.ui.Spec
---@return hotdeck.ui.Node
function kit.well(spec)
  spec.colour, spec.padding, spec.gap = palette.shelf, spec.padding or 14, spec.gap or 8
  return ui.column(spec)
end

---A framed panel under a title.
---@param title string?
---@param spec hotdeck.ui.Spec its children
---@return hotdeck.ui.Node
function kit.panel(title, spec)
  spec.gap = spec.gap or 10
  return ui.column {
    title and ui.text { title, font = fonts.number, align = "center" },
    title and widgets.rule(),
    ui.column(spec),
    colour = palette.panel, style = "lit", padding = { 20, 24 }, gap = 8,
  }
end

---Nodes in rows of `columns`.
---@param nodes hotdeck.ui.Node[]
---@param columns integer
---@param gap number
---@return hotdeck.ui.Node
function kit.grid(nodes, columns, gap)
  local rows = { gap = gap }
  for row = 1, math.ceil(#nodes / columns) do
    local line = ui.page(nodes, columns, row) --[[@as hotdeck.ui.Spec]]
    line.gap = gap
    rows[row] = ui.row(line)
  end
  return ui.column(rows)
end

return kit
