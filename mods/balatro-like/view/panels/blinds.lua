-- The ante's three blinds, of which the current one can be played.
local fonts = require "view.fonts"
local format = require "view.format"
local palette = require "view.palette"
local stage = require "view.stage"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local WIDTH = 200

-- Dark enough to carry pale letters, whatever colour a mod gave its boss.
local function shaded(colour)
  local dim = math.min(1, 0.42 / (0.3 * colour[1] + 0.6 * colour[2] + 0.1 * colour[3]))
  return { colour[1] * dim, colour[2] * dim, colour[3] * dim }
end

local function column(view, blind)
  local current = blind.status == "current"
  local play = { "Deal me in", id = "select_blind", colour = palette.green, min_height = 50, tooltip = "Key: Space" }
  return ui.column {
    ui.row {
      ui.text { blind.name, font = fonts.heading, align = "center", fit = WIDTH - 12 },
      colour = blind.status == "beaten" and palette.disabled or shaded(blind.colour or palette.plain), padding = 6,
    },
    widgets.emblem(blind, current and 112 or 96),
    ui.column {
      widgets.prose(blind.text, WIDTH, fonts.small)
        or ui.text { "No house rule", font = fonts.small, colour = palette.faint, align = "center" },
      grow = 1, justify = "center",
    },
    widgets.rule(),
    ui.column {
      widgets.caption("Score to beat"),
      ui.text { format.number(blind.target), font = fonts.number, align = "center", fit = WIDTH },
      ui.text { format.highlight("Pays $" .. blind.reward), align = "center" },
    },
    current and widgets.action(view:can("select_blind"), play)
      or ui.row { widgets.caption(blind.status), min_height = 34, justify = "center" },
    colour = palette.panel, style = current and "lit" or "dim", padding = 16, gap = 9,
    min_height = current and 430 or 390,
  }
end

---@type view.Panel
return {
  place = { x = stage.MIDDLE, y = 450, anchor = { 0.5, 0.5 } },
  slide = 90,
  build = function(view)
    if view.phase ~= "blinds" then return nil end
    local row = { gap = 22 }
    for index, blind in ipairs(view.info.blinds) do row[index] = column(view, blind) end
    return ui.row(row)
  end,
}
