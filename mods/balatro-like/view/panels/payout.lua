-- What a beaten blind pays, line by line.
local fonts = require "view.fonts"
local format = require "view.format"
local palette = require "view.palette"
local run = require "view.run"
local stage = require "view.stage"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local WIDTH = 400

local function receipt(lines)
  local crowded = #lines > 5
  local rows = { colour = palette.well, padding = { 10, 16 }, gap = crowded and 0 or 6 }
  for index, line in ipairs(lines) do
    rows[index] = ui.row {
      ui.text { line.text, fit = WIDTH - 110, grow = 1 },
      ui.text { format.dollars(line.dollars), font = crowded and fonts.button or fonts.heading, colour = palette.gold },
    }
  end
  return ui.column(rows)
end

---@type view.Panel
return {
  place = { x = stage.MIDDLE, y = 440, anchor = { 0.5, 0.5 } },
  slide = 120,
  build = function(view)
    if view.phase ~= "payout" or view.result then return nil end
    local payout = view.state.payout
    return ui.column {
      widgets.emblem(run.blind(), 76),
      ui.text { run.blind().name .. " beaten", font = fonts.number, align = "center", fit = WIDTH },
      widgets.rule(),
      receipt(payout.lines),
      widgets.action(view:can("cash_out"), {
        "Collect " .. format.dollars(payout.total), id = "cash_out", font = fonts.heading, colour = palette.amber,
        min_height = 56,
      }),
      colour = palette.panel, style = "lit", padding = 22, gap = 10,
    }
  end,
}
