local fonts = require "view.fonts"
local format = require "view.format"
local palette = require "view.palette"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local tooltips = {}

local WIDTH = 216

local function modifier(entry)
  return ui.column {
    ui.text { entry.name, font = fonts.button, colour = palette.good, align = "center", fit = WIDTH - 16 },
    widgets.prose(entry.text, WIDTH - 16, fonts.small),
    colour = palette.well, padding = { 6, 8 },
  }
end

local function footer(card, zone)
  if card.kind == "card" or not card.kind then return false end
  local worth = zone == "shop" and card.price or card.sell_value
  local offer = worth and (zone == "shop" and "Costs " or "Sells for ") .. format.dollars(worth)
  return ui.row {
    widgets.badge(card.rarity or card.kind, palette.badges[card.rarity or card.kind] or palette.plain),
    widgets.spring(),
    offer and ui.text { format.highlight(offer), font = fonts.small },
  }
end

---@param card table
---@param zone string
---@return hotdeck.ui.Node
function tooltips.card(card, zone)
  local warning = card.inert and "Out of action: its file is gone, or it is disabled"
    or card.debuffed and "Debuffed: it scores nothing"
  local chips = card.kind == "card" and card.chips ~= 0 and format.signed(card.chips) .. " Chips" or nil
  local tooltip = {
    ui.text { card.rankless and "No rank or suit" or card.name, font = fonts.heading, align = "center", fit = WIDTH },
    widgets.rule(),
    widgets.prose(chips, WIDTH),
    widgets.prose(card.text, WIDTH),
    warning and ui.text { warning, font = fonts.small, colour = palette.mult, wrap = WIDTH, align = "center" } or false,
    colour = palette.night, style = "tooltip", padding = 14, gap = 6,
  }
  for _, entry in ipairs(card.modifiers or {}) do tooltip[#tooltip + 1] = modifier(entry) end
  tooltip[#tooltip + 1] = footer(card, zone)
  return ui.column(tooltip)
end

return tooltips
