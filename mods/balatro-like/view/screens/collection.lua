-- Every card of the game and its add-ons, veiled until it is met in a run, and the player's statistics.
local Pager = require "view.screens.pager"
local fonts = require "view.fonts"
local format = require "view.format"
local gallery = require "view.screens.gallery"
local hands = require "view.screens.hands"
local kit = require "view.screens.kit"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local profile = require "view.profile"
local records = require "view.records"
local tiles = require "view.screens.tiles"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T, mark = locale.text, locale.mark
local ROWS = 3
local STATISTICS = {
  { "runs", mark "Runs begun" }, { "wins", mark "Runs won" }, { "losses", mark "Runs lost" },
  { "best_ante", mark "Highest ante" }, { "best_hand", mark "Best hand" }, { "skips", mark "Blinds skipped" },
  { "hands", mark "Hands played" }, { "cards_played", mark "Cards played" },
  { "cards_discarded", mark "Cards discarded" },
}

local current, pager = 1, Pager.new()

local function card_page(cards)
  local nodes = {}
  for index, card in ipairs(pager:take(cards, ROWS * gallery.COLUMNS)) do
    nodes[index] = tiles.card(card, { id = "card " .. index, veiled = not records.knows(card) })
  end
  return kit.grid(nodes, gallery.COLUMNS, 10)
end

local function hand_page(cards)
  local lines = { gap = 5, grow = 1 }
  for index, hand in ipairs(pager:take(cards, 12)) do
    local gain = { chips = hand.chips_per_level, mult = hand.mult_per_level }
    lines[index] = records.knows(hand) and hands.line(hand, T("+{chips} Chips and +{mult} Mult a level", gain))
      or ui.row { widgets.caption(T "A secret hand"), colour = palette.well, padding = 7, grow = 1, justify = "center" }
  end
  return ui.column(lines)
end

local function statistics_page()
  local boxes = {}
  for index, statistic in ipairs(STATISTICS) do
    boxes[index] = ui.column {
      widgets.caption(T(statistic[2])),
      ui.text { format.number(profile.statistics[statistic[1]]), font = fonts.banner, align = "center", fit = 250 },
      colour = palette.well, min_width = (gallery.WIDTH - 20) / 3, min_height = 140, justify = "center", gap = 6,
    }
  end
  return kit.grid(boxes, 3, 10)
end

local SHELVES = { unpack(gallery.SHELVES) }
for _, shelf in ipairs {
  { id = "deck", label = mark "Decks" },
  { id = "stake", label = mark "Stakes" },
  { id = "modifier", label = mark "Modifiers", kinds = { "enhancement", "edition", "seal", "fate", "lease" } },
  { id = "hand", label = mark "Poker hands", page = hand_page },
  { id = "statistics", label = mark "Statistics", kinds = {}, page = statistics_page },
} do SHELVES[#SHELVES + 1] = shelf end

local function show(index)
  current, pager = index, Pager.new()
end

---@type view.Screen
return {
  focus = "shelf joker",
  commands = { shift_left = function() pager:turn(-1) end, shift_right = function() pager:turn(1) end },
  enter = function() show(1) end,
  build = function()
    local tabs, found, total = { gap = 4 }, 0, 0
    for index, shelf in ipairs(SHELVES) do
      local cards = gallery.cards(shelf)
      local known = #cards:filter(records.knows)
      found, total = found + known, total + #cards
      tabs[index] = gallery.tab(shelf, #cards > 0 and known .. " / " .. #cards or "", index == current,
        function() show(index) end)
    end
    local page = (SHELVES[current].page or card_page)(gallery.cards(SHELVES[current]))
    local summary = T("{found} of {total} discovered", { found = found, total = total })
    return kit.panel(T "Collection", {
      ui.row {
        ui.column(tabs),
        ui.column {
          gallery.page(page, ROWS),
          ui.row {
            ui.text { summary, colour = palette.muted, fit = 250 }, widgets.spring(), pager:node(), widgets.spring(),
            ui.row { kit.close_button(), min_width = 250, justify = "end" },
          },
          gap = 10,
        },
        gap = 12, align = "stretch",
      },
    })
  end,
}
