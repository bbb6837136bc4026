-- What a beaten blind pays, line by line.
local fonts = require "view.fonts"
local format = require "view.format"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local parts = require "view.panels.parts"
local run = require "view.run"
local stage = require "view.stage"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T = locale.text

local WIDTH = 420
local ROOMY_LINES, MOST_LINES = 5, 9

local function entry(name, dollars, crowded)
  return ui.row {
    ui.text { name, fit = WIDTH - 130, grow = 1 },
    ui.text { format.dollars(dollars), font = crowded and fonts.button or fonts.heading, colour = palette.gold },
  }
end

local function receipt(payout)
  local crowded, rest = #payout.lines > ROOMY_LINES, payout.total
  local rows = { colour = palette.well, padding = { 10, 16 }, gap = crowded and 0 or 6 }
  for index, line in ipairs(payout.lines) do
    if index == MOST_LINES and #payout.lines > MOST_LINES then
      rows[index] = entry(T "Everything else", rest, crowded)
      break
    end
    local name = locale.name { kind = line.kind, definition = line.definition, name = line.text }
    rows[index], rest = entry(name, line.dollars, crowded), rest - line.dollars
  end
  return rows[1] and ui.column(rows)
end

---@type view.Panel
return {
  place = { x = stage.MIDDLE, y = 450, anchor = { 0.5, 0.5 } },
  slide = 120,
  build = function(view)
    if view.phase ~= "payout" or view.result or view.prompt then return nil end
    local payout, card = view.state.payout, run.card_of(run.blind())
    local collect = T("Collect {dollars}", { dollars = format.dollars(payout.total) })
    return ui.column {
      parts.emblem(card, 76),
      ui.text { T("{blind} beaten", { blind = card }), font = fonts.number, align = "center", fit = WIDTH },
      widgets.rule(),
      receipt(payout),
      parts.action(view:can("cash_out"), {
        collect, id = "cash_out", font = fonts.heading, colour = palette.amber, min_height = 56,
      }, "primary"),
      colour = palette.panel, style = "lit", padding = 22, gap = 10,
    }
  end,
}
