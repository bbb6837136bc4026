-- Every hand type with its level and worth.
local fonts = require "view.fonts"
local format = require "view.format"
local palette = require "view.palette"
local run = require "view.run"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local function cell(text, width, colour)
  return ui.row { ui.text { text, font = fonts.button, fit = width, align = "center" }, colour = colour, padding = 2 }
end

local function line(hand)
  return ui.row {
    cell("Level " .. hand.level, 84, hand.level > 1 and palette.green or palette.plain),
    ui.text { hand.name, font = fonts.button, fit = 200 },
    cell(format.number(hand.chips), 70, palette.blue),
    ui.text { "×", font = fonts.button, colour = palette.gold },
    cell(format.number(hand.mult), 70, palette.red),
    ui.text { "played " .. hand.played, font = fonts.small, colour = palette.muted, fit = 76, align = "end" },
    colour = palette.well, padding = { 4, 8 }, gap = 10,
  }
end

---@type view.Panel
return {
  place = { z = 40, modal = true },
  build = function(view)
    if not run.show_hands then return nil end
    local lines = { gap = 4 }
    for index, hand in ipairs(view.info.hands) do lines[index] = line(hand) end
    return widgets.dialog {
      ui.text { "Hand levels", font = fonts.number, align = "center" },
      widgets.rule(),
      ui.column(lines),
      ui.button { "Close", id = "close", callback = "toggle_hands", font = fonts.button },
    }
  end,
}
