-- What the run has come to: hand levels, this ante's blinds, the vouchers, and the deck and stake.
local Pager = require "view.screens.pager"
local fonts = require "view.fonts"
local format = require "view.format"
local hands = require "view.screens.hands"
local kit = require "view.screens.kit"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local parts = require "view.panels.parts"
local session = require "view.session"
local stakes = require "view.screens.stakes"
local tiles = require "view.screens.tiles"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T, mark = locale.text, locale.mark
local WIDTH, HEIGHT, BLIND_WIDTH = 800, 450, 220
local STATUS = { beaten = mark "Beaten", skipped = mark "Skipped", current = mark "Now", upcoming = mark "To come" }

local current, pager = 1, Pager.new()

local function hand_levels(view)
  local lines = { gap = 4, min_height = HEIGHT - 20 }
  for index, hand in ipairs(pager:take(view.info.hands, 12)) do
    lines[index] = hands.line(hand, T("Played {n} time(s)", { n = hand.played }))
  end
  return ui.column(lines)
end

local function blinds(view)
  local row = { gap = 12, align = "stretch", justify = "center" }
  for index, blind in ipairs(view.info.blinds) do
    local card = blind.boss and (view:zone("blind")[1] or view:zone("next_boss")[1]) or blind
    row[index] = ui.column {
      widgets.caption(T(STATUS[blind.status])),
      parts.emblem(card, 100, blind.status == "beaten"),
      ui.text { locale.name(card), font = fonts.heading, align = "center", fit = BLIND_WIDTH },
      ui.column { widgets.prose(locale.describe(card), BLIND_WIDTH, fonts.small), min_height = 76, grow = 1 },
      widgets.rule(),
      ui.text { format.number(blind.target), font = fonts.number, align = "center", fit = BLIND_WIDTH },
      widgets.prose(T("Pays ${dollars}", { dollars = blind.reward }), BLIND_WIDTH),
      colour = palette.well, style = blind.status == "current" and "lit" or nil, padding = 18, gap = 10,
    }
  end
  return ui.row(row)
end

local function vouchers(view)
  local cards = {}
  for index, card in ipairs(pager:take(view:zone("vouchers"), 21)) do
    cards[index] = tiles.card(card, { id = "card " .. index })
  end
  if #cards == 0 then return kit.remark(T "No vouchers yet. The shop offers one in each ante.", WIDTH) end
  return ui.row { kit.grid(cards, 7, 10), justify = "center" }
end

local function deck_and_stake(view)
  local cards = view:zone("run")
  local deck = cards:find(function(card) return card.kind == "deck" end)
  local stake = cards:filter(function(card) return card.kind == "stake" and card.level end):top()
  local function heading(card) return ui.text { locale.name(card), font = fonts.heading, align = "center" } end
  return ui.row {
    deck and kit.well {
      widgets.caption(T "Deck"), tiles.picture(deck, 1.4), heading(deck), widgets.prose(locale.describe(deck), 290),
    },
    stake and kit.well {
      widgets.caption(T "Stake"), stakes.chip(stake, 90), heading(stake), stakes.list(cards, stake.level, 420),
    },
    gap = 12, align = "stretch", justify = "center",
  }
end

local TABS = {
  { mark "Hand levels", hand_levels }, { mark "Blinds", blinds }, { mark "Vouchers", vouchers },
  { mark "Deck and stake", deck_and_stake },
}

local function show(index)
  current, pager = (index - 1) % #TABS + 1, Pager.new()
end

---@type view.Screen
return {
  focus = "tab 1",
  commands = { shift_left = function() show(current - 1) end, shift_right = function() show(current + 1) end },
  enter = function() show(1) end,
  build = function()
    local tabs = { gap = 8 }
    for index, tab in ipairs(TABS) do
      local content = { T(tab[1]), min_width = (WIDTH - 24) / 4 }
      tabs[index] = kit.tab("tab " .. index, content, index == current, function() show(index) end)
    end
    return kit.panel(T "Run info", {
      ui.row(tabs),
      ui.column { TABS[current][2](session.me:view()), min_height = HEIGHT, justify = "center" },
      ui.row { pager:node(), kit.close_button(), gap = 12, justify = "center" },
    })
  end,
}
