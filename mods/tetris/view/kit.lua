-- The parts that the menus are built from.
local look = require "view.look"
local navigator = require "view.navigator"
local ui = require "hotdeck.ui"

local kit = { small = look.font(18, look.plain), HEIGHT = 42 }

local TITLE, LABEL = look.font(36), look.font(20, look.plain)

---@param id string
---@param label string
---@param callback fun()
---@return hotdeck.ui.Node
function kit.button(id, label, callback)
  return ui.button { label, id = id, callback = callback, min_height = kit.HEIGHT, grow = 1 }
end

---A button that opens a dialog.
---@param name string
---@param label string
---@return hotdeck.ui.Node
function kit.opener(name, label)
  return kit.button(name, label, function() navigator.open(name) end)
end

---@return hotdeck.ui.Node
function kit.back()
  return kit.button("back", "Back", navigator.back)
end

---A paragraph, which keeps room for so many lines.
---@param text string
---@param width number
---@param lines? integer
---@param colour? number[]
---@return hotdeck.ui.Node
function kit.note(text, width, lines, colour)
  return ui.text {
    text, font = kit.small, colour = colour or look.muted, wrap = width, align = "center",
    min_height = (lines or 1) * kit.small:getHeight(),
  }
end

---One cell of a table.
---@param text string
---@param width number
---@param align? hotdeck.ui.Align
---@param colour? number[]
---@return hotdeck.ui.Node
function kit.cell(text, width, align, colour)
  return ui.text { text, font = LABEL, fit = width, align = align, colour = colour }
end

local function arrow(direction)
  return ui.object {
    function(x, y, w, h)
      x, y = x + w / 2, y + h / 2
      look.ink(look.accent)
      love.graphics.setLineWidth(2.5)
      love.graphics.line(x - 4 * direction, y - 7, x + 3 * direction, y, x - 4 * direction, y + 7)
    end,
    min_width = 8, min_height = kit.HEIGHT - 16,
  }
end

---A choice of one of `count` things, which builds the screen again when it changes.
---@param spec { id: string, label: string, value: integer, count: integer, width: number, change: fun(value: integer) }
---@return hotdeck.ui.Node
function kit.stepper(spec)
  return ui.stepper {
    ui.text { spec.label, fit = spec.width - 96, align = "center" },
    id = spec.id, value = spec.value, count = spec.count, arrows = { arrow(-1), arrow(1) }, min_width = spec.width,
    change = function(value)
      spec.change(value)
      navigator.refresh(spec.id)
    end,
  }
end

---A stepper through things that have an `id` and a `name`.
---@param id string
---@param items { id: string, name: string }[]
---@param chosen table
---@param width number
---@param change fun(id: string)
---@return hotdeck.ui.Node
function kit.chooser(id, items, chosen, width, change)
  local position = 1
  while items[position] ~= chosen do position = position + 1 end
  return kit.stepper {
    id = id, label = chosen.name, value = position, count = #items, width = width,
    change = function(value) change(items[value].id) end,
  }
end

---@param label string
---@param control hotdeck.ui.Node
---@return hotdeck.ui.Node
function kit.labelled(label, control)
  return ui.row { ui.text { label, font = LABEL, grow = 1 }, control, gap = 16 }
end

---@param title string
---@param rows (hotdeck.ui.Node|false)[]
---@param colour? number[] the title's
---@return hotdeck.ui.Node
function kit.dialog(title, rows, colour)
  return ui.column {
    ui.text { title, font = TITLE, align = "center", colour = colour, min_height = 50 },
    ui.column { gap = 8, unpack(rows) },
    colour = look.dialog, padding = { 20, 28 }, gap = 8,
  }
end

return kit
