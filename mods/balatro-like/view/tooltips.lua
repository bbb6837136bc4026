-- Explains a card of any kind.
local fonts = require "view.fonts"
local format = require "view.format"
local input = require "view.input"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T, mark = locale.text, locale.mark

local tooltips = {}

local WIDTH = 224
local FOR_SALE = { shop = true, shop_packs = true, shop_vouchers = true }
local OWNED = { jokers = true, consumables = true }
local SORTS = { -- by rarity, else by kind
  common = mark "Common", uncommon = mark "Uncommon", rare = mark "Rare", legendary = mark "Legendary",
  tarot = mark "Tarot", planet = mark "Planet", spectral = mark "Spirit", voucher = mark "Voucher", pack = mark "Pack",
  tag = mark "Tag", boss = mark "Boss", deck = mark "Deck", stake = mark "Stake",
}

local function remark(text, colour)
  return text and ui.text { text, font = fonts.small, colour = colour, wrap = WIDTH, align = "center" }
end

local function title(card)
  if card.hidden then return T "Face down" end
  return card.rankless and card.kind == "card" and T "No rank or suit" or locale.name(card)
end

local function warning(card)
  if card.inert then return T "Out of action: its file is gone, or it is disabled" end
  if not card.debuffed then return nil end
  return card.kind == "card" and T "Debuffed: it scores nothing" or T "Debuffed: it does nothing"
end

local function modifier(entry, card)
  local left = entry.lasts and entry.lasts - (card.age or 0) or 0
  return ui.column {
    ui.text { locale.name(entry), font = fonts.button, colour = palette.good, align = "center", fit = WIDTH - 16 },
    widgets.prose(locale.describe(entry), WIDTH - 16, fonts.small),
    left > 0 and widgets.prose(T("{n} round(s) left", { n = left }), WIDTH - 16, fonts.small),
    colour = palette.well, padding = { 6, 8 },
  }
end

local function offer(card, zone)
  if OWNED[zone] and card.sell_value and not card.tenured then
    return T("Sells for {dollars}", { dollars = format.dollars(card.sell_value) })
  end
  local price = FOR_SALE[zone] and card.price
  return price and T("Costs {dollars}", { dollars = format.dollars(price) })
end

local function footer(card, zone)
  local sort, worth = card.rarity or card.kind, offer(card, zone)
  return SORTS[sort] ~= nil and ui.row {
    widgets.badge(T(SORTS[sort]), palette.badges[sort] or palette.plain),
    worth and widgets.spring(),
    worth and ui.text { format.highlight(worth), font = fonts.small },
    justify = "center",
  }
end

-- There is little to say of most cards in the hand, and a whole plate would hide the table.
local function one_line(name, effect)
  return ui.row {
    ui.text { name, font = fonts.button }, effect ~= "" and ui.text { format.highlight(effect), font = fonts.small },
    colour = palette.night, style = "tooltip", padding = { 8, 14 }, gap = 10,
  }
end

---@param card hotdeck.Card
---@param zone? string where it lies, which decides whether its price or its worth is shown
---@param notes? { forced: boolean?, movable: boolean? }
---@return hotdeck.ui.Node
function tooltips.card(card, zone, notes)
  notes = notes or {}
  local effect = format.effect(card)
  local is_plain = card.hidden or card.kind == "card" and not card.debuffed and #(card.modifiers or {}) == 0
  if is_plain and not notes.forced and not notes.movable then return one_line(title(card), effect) end
  local tooltip = {
    ui.text { title(card), font = fonts.heading, align = "center", fit = WIDTH },
    widgets.rule(),
    widgets.prose(effect, WIDTH),
    remark(warning(card), palette.mult) or false,
    remark(notes.forced and T "The boss insists on this card", palette.mult) or false,
    colour = palette.night, style = "tooltip", padding = 14, gap = 6,
  }
  for _, entry in ipairs(card.modifiers or {}) do tooltip[#tooltip + 1] = modifier(entry, card) end
  tooltip[#tooltip + 1] = footer(card, zone)
  local how = notes.movable and T("{keys} to move it", { keys = input.name("shift_left") })
  tooltip[#tooltip + 1] = remark(how, palette.muted)
  return ui.column(tooltip)
end

return tooltips
