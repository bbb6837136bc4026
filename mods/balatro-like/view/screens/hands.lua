-- A table of poker hands, for the run's information and the collection.
local fonts = require "view.fonts"
local format = require "view.format"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local ui = require "hotdeck.ui"

local hands = {}

local function cell(text, width, colour)
  return ui.row { ui.text { text, font = fonts.button, fit = width, align = "center" }, colour = colour, padding = 1 }
end

---@param hand table with `chips` and `mult`, and in a run, `level`
---@param remark string
---@return hotdeck.ui.Node
function hands.line(hand, remark)
  local level = hand.level and locale.text("Level {level}", { level = hand.level })
  return ui.row {
    level and cell(level, 96, hand.level > 1 and palette.green or palette.plain),
    ui.text { locale.name(hand), font = fonts.button, fit = 220, grow = 1 },
    cell(format.number(hand.chips), 84, palette.blue),
    ui.text { "×", font = fonts.button, colour = palette.gold },
    cell(format.number(hand.mult), 84, palette.red),
    ui.text { remark, font = fonts.small, colour = palette.muted, fit = level and 130 or 260, align = "end" },
    colour = palette.well, padding = { 3, 10 }, gap = 12, grow = 1,
  }
end

return hands
