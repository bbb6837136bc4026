-- An open pack. If it has dealt a hand to aim at, it keeps to the top of the table.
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

local WIDTH, WIDEST_STALL = 850, 220
local GAP, PADDING = 8, 8
local TEXT_LINES = 8

local function stall(card, width, roomy)
  local inner, text, take = width - 2 * PADDING, format.summary(card), run.offer("take", card)
  local label = card.consumable and T "Use" or T "Take"
  local hindrance = card.consumable and T "It cannot be used now" or T "You have no free slot"
  return ui.column {
    parts.slot(card, inner),
    roomy and ui.column {
      parts.fits(text, fonts.small, inner, TEXT_LINES) and widgets.prose(text, inner, fonts.small),
      grow = 1, justify = "center", min_height = 60,
    },
    parts.action(take, {
      ui.text { label, font = fonts.button, fit = math.max(8, inner - 12), align = "center" },
      id = "take_pack_" .. card.position, colour = palette.green, padding = 6, tooltip = not take and hindrance or nil,
    }),
    id = "pack_" .. card.position, colour = palette.well, padding = { roomy and 14 or 6, PADDING },
    gap = roomy and 14 or 8,
  }
end

local function heading(view)
  local pack = view.state.pack
  local name = locale.name { kind = "pack", definition = pack.definition, name = pack.name }
  return ui.row {
    ui.text { name, font = fonts.heading, colour = palette.gold },
    widgets.badge(T("Choose {picks}", pack), palette.badges[pack.holds] or palette.plain),
    widgets.spring(),
    parts.action(view:can("skip_pack"), { T "Skip", id = "skip_pack", padding = { 6, 20 } }, "secondary"),
    gap = 12, min_width = 460,
  }
end

---@type view.Panel
return {
  slide = 60,
  build = function(view)
    if view.phase ~= "pack" or view.prompt then return nil end
    local cards, roomy = view:zone("pack"), #view:zone("hand") == 0
    local width = math.min(WIDEST_STALL, math.floor((WIDTH + GAP) / math.max(1, #cards)) - GAP)
    local stalls = { gap = GAP, justify = "center", align = "stretch" }
    for index, card in ipairs(cards) do stalls[index] = stall(card, width, roomy) end
    local panel = ui.column {
      heading(view), ui.row(stalls),
      colour = palette.panel, style = "lit", padding = roomy and 18 or { 12, 16 }, gap = roomy and 14 or 8,
    }
    return panel, { x = stage.MIDDLE, y = roomy and 440 or 328, anchor = { 0.5, 0.5 } }
  end,
}
