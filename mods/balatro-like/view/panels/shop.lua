-- The shop: its cards on the top shelf, and its vouchers and packs below.
local assets = require "view.assets"
local faces = require "view.faces"
local fonts = require "view.fonts"
local format = require "view.format"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local parts = require "view.panels.parts"
local run = require "view.run"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T = locale.text

local WIDTH, TAGS_WIDTH, KIOSK_WIDTH = 946, 54, 190
local STALL_HEIGHT, WIDEST_STALL, NARROWEST_WITH_TEXT = 210, 380, 260
local GAP, PADDING = 10, 10
local STRIPE = 40

local function draw_awning(x, y, w, h)
  local count = 2 * math.floor(w / STRIPE / 2) + 1
  local scallop, stripe = assets.image("skin", "scallop"), w / count
  for index = 0, count - 1 do
    love.graphics.setColor(index % 2 == 0 and palette.red or palette.cream)
    assets.draw(scallop, x + (index + 0.5) * stripe, y + h / 2, stripe / STRIPE)
  end
end

local function buttons(view, card, width)
  local id, buy, use = card.zone .. "_" .. card.position, run.offer("buy", card), run.offer("buy_and_use", card)
  local label = card.price == 0 and T "Free" or T("Buy {dollars}", { dollars = format.dollars(card.price) })
  local hindrance = card.price > view.state.dollars and T "You cannot afford it" or T "You have no free slot"
  local fit = math.max(8, (use and (width - 6) / 2 or width) - 12)
  return ui.row {
    parts.action(buy, {
      ui.text { label, font = fonts.button, fit = fit, align = "center" },
      id = "buy_" .. id, colour = palette.amber, padding = { 7, 6 }, tooltip = not buy and hindrance or nil,
    }),
    use and parts.action(use, {
      ui.text { T "Buy and use", font = fonts.button, fit = fit, align = "center" },
      id = "use_" .. id, colour = palette.green, padding = { 7, 6 },
    }),
    gap = 6,
  }
end

-- Whatever does not fit is left to the tooltip.
local function blurb(card, width)
  local text = format.summary(card)
  local font = parts.fits(text, fonts.body, width, 4) and fonts.body or fonts.small
  return ui.column {
    ui.text { locale.name(card), font = fonts.button, fit = width, align = "center" },
    parts.fits(text, font, width, 6) and widgets.prose(text, width, font),
    justify = "center", gap = 2,
  }
end

local function stall(view, card, width)
  local inner = width - 2 * PADDING
  return ui.column {
    ui.row {
      parts.slot(card, inner), width >= NARROWEST_WITH_TEXT and blurb(card, inner - faces.WIDTH - GAP),
      gap = GAP, justify = "center", grow = 1,
    },
    buttons(view, card, inner),
    id = card.zone .. "_" .. card.position, colour = palette.well, padding = PADDING, gap = 12,
  }
end

local function shelf(view, width, ...)
  local cards = {}
  for _, zone in ipairs { ... } do
    for _, card in ipairs(view:zone(zone)) do cards[#cards + 1] = card end
  end
  local row = { gap = GAP, justify = "center", align = "stretch", min_width = width, min_height = STALL_HEIGHT }
  local each = math.min(WIDEST_STALL, math.floor((width + GAP) / math.max(1, #cards)) - GAP)
  for index, card in ipairs(cards) do row[index] = stall(view, card, each) end
  row[1] = row[1] or ui.text { T "Sold out", font = fonts.heading, colour = palette.faint }
  return ui.row(row)
end

local function kiosk(view)
  local cost = view.info.reroll_cost
  local reroll = cost == 0 and T "Free reroll" or T("Reroll {dollars}", { dollars = format.dollars(cost) })
  return ui.column {
    ui.text {
      T "The Night Market", font = fonts.heading, colour = palette.gold, wrap = KIOSK_WIDTH - 50, align = "center",
      grow = 1,
    },
    widgets.rule(),
    parts.action(view:can("reroll"), { reroll, id = "reroll", colour = palette.blue, min_height = 50 }, "secondary"),
    parts.action(view:can("leave_shop"), {
      T "Next blind", id = "leave_shop", colour = palette.green, min_height = 50, padding = 4,
    }, "primary"),
    min_width = KIOSK_WIDTH, gap = 8,
  }
end

---@type view.Panel
return {
  place = { x = 288, y = 706, anchor = { 0, 1 } },
  slide = 60,
  build = function(view)
    if view.phase ~= "shop" or view.prompt then return nil end
    local width = WIDTH - (#view:zone("tags") > 0 and TAGS_WIDTH or 0)
    return ui.column {
      ui.object { draw_awning, min_height = 32 },
      ui.row { shelf(view, width - KIOSK_WIDTH - GAP, "shop"), kiosk(view), gap = GAP, align = "stretch" },
      shelf(view, width, "shop_vouchers", "shop_packs"),
      id = "shop", colour = palette.panel, style = "panel", padding = 16, gap = GAP,
    }
  end,
}
