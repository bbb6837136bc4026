-- The shop. Its panel keeps a slot free for each card, and the board draws the cards over it.
local assets = require "view.assets"
local board = require "view.board"
local faces = require "view.faces"
local fonts = require "view.fonts"
local format = require "view.format"
local palette = require "view.palette"
local screen = require "view.screen"
local stage = require "view.stage"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local COUNTER_WIDTH, WIDEST_STALL = 680, 334
local AWNING_HEIGHT, STRIPES = 32, 17

local function draw_awning(x, y, w, h)
  local stripe = w / STRIPES
  for index = 0, STRIPES - 1 do
    love.graphics.setColor(index % 2 == 0 and palette.red or palette.cream)
    assets.draw(assets.image("skin", "scallop"), x + (index + 0.5) * stripe, y + h / 2, stripe / 40)
  end
end

local function stall(view, card, index, width)
  local buy = view:can("buy", card)
  local font = width == WIDEST_STALL and #(card.text or "") < 100 and fonts.body or fonts.small
  local hindrance = not buy and (card.price > view.state.dollars and "You cannot afford it" or "You have no free slot")
  return ui.column {
    ui.row { id = "slot_" .. index, min_height = faces.HEIGHT + 8 },
    ui.column { width >= 180 and widgets.prose(card.text, width - 24, font), grow = 1, justify = "center" },
    widgets.action(buy, {
      "Buy " .. format.dollars(card.price), id = "buy_" .. index, colour = palette.amber, tooltip = hindrance or nil,
    }),
    colour = palette.well, padding = 12, gap = 6, min_width = width,
  }
end

local function stalls(view)
  local stock = view:zone("shop")
  local row = { gap = 12, justify = "center", align = "stretch", min_width = COUNTER_WIDTH, min_height = 304 }
  local width = math.min(WIDEST_STALL, math.floor((COUNTER_WIDTH + row.gap) / math.max(1, #stock)) - row.gap)
  for index, card in ipairs(stock) do row[index] = stall(view, card, index, width) end
  row[1] = row[1] or ui.text { "Sold out. Reroll for fresh stock.", colour = palette.muted }
  return ui.row(row)
end

---@type view.Panel
return {
  place = { x = stage.MIDDLE, y = 456, anchor = { 0.5, 0.5 } },
  slide = 60,
  build = function(view)
    if view.phase ~= "shop" then return nil end
    local reroll = "Reroll " .. format.dollars(view.info.reroll_cost)
    return ui.column {
      ui.object { draw_awning, min_height = AWNING_HEIGHT },
      stalls(view),
      ui.row {
        widgets.action(view:can("reroll"), { reroll, id = "reroll", colour = palette.blue, min_width = 170 }),
        ui.text { "The Night Market", font = fonts.number, colour = palette.gold, align = "center", grow = 1 },
        widgets.action(view:can("leave_shop"), {
          "Next blind", id = "leave_shop", colour = palette.green, min_width = 170,
        }),
        align = "stretch", min_height = 50,
      },
      colour = palette.panel, style = "panel", padding = 18, gap = 14,
    }
  end,
  shown = function()
    for index, sprite in ipairs(board.zones.shop) do
      local slot = screen:find("slot_" .. index)
      if slot then sprite.goal_x, sprite.goal_y = slot.x + slot.w / 2, slot.y + slot.h / 2 end
    end
  end,
}
