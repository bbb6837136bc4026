-- Every card that the player owns, by suit, with counts. Those already drawn can be dimmed and left out of the counts.
local List = require "hotdeck.list"
local faces = require "view.faces"
local fonts = require "view.fonts"
local kit = require "view.screens.kit"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local playing_cards = require "rules.cards"
local session = require "view.session"
local tiles = require "view.screens.tiles"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T, mark = locale.text, locale.mark
local WIDTH, HEIGHT, GAP = 962, 420, 4
local SUITS = { spades = mark "Spades", hearts = mark "Hearts", clubs = mark "Clubs", diamonds = mark "Diamonds" }

local only_left = false

local function counts(card) return card.left or not only_left end

local function tally(label, count, colour, width)
  return ui.column {
    ui.text { label, font = fonts.caption, colour = colour, align = "center", fit = width - 8 },
    ui.text { count, font = fonts.heading, colour = count == 0 and palette.faint or nil, align = "center" },
    colour = palette.well, padding = 4, min_width = width, justify = "center",
  }
end

local function groups_of(cards)
  local groups = {}
  for index, suit in ipairs(playing_cards.SUITS) do
    groups[index] = {
      label = T(SUITS[suit]), colour = palette.suits[suit:sub(1, -2)],
      cards = cards:filter(function(card) return card.suit == suit and not card.rankless end),
    }
  end
  local rankless = cards:filter(function(card) return card.rankless end)
  if #rankless > 0 then groups[#groups + 1] = { label = T "No suit", colour = palette.muted, cards = rankless } end
  return groups
end

local function suit_row(group, number, height)
  local scale = height / faces.HEIGHT
  local pitch = math.min(faces.WIDTH * scale + 2, (WIDTH - faces.WIDTH * scale) / math.max(1, #group.cards - 1))
  local row = { min_width = WIDTH + GAP, min_height = height }
  for index = 1, #group.cards do
    local card = group.cards[#group.cards + 1 - index]
    row[index] = tiles.card(card, {
      id = ("card %d %d"):format(number, index), scale = scale, dimmed = not counts(card),
      width = index < #group.cards and pitch or nil,
    })
  end
  local total = tally(group.label, #group.cards:filter(counts), group.colour, 104)
  return ui.row { total, ui.row(row), gap = 10, align = "stretch" }
end

local function rank_row(cards)
  local row = { tally(T "In all", #cards, palette.gold, 110), gap = GAP }
  for rank = playing_cards.ACE, 2, -1 do
    local count = #cards:filter(function(card) return card.rank == rank and not card.rankless end)
    row[#row + 1] = tally(playing_cards.RANK_KEYS[rank - 1], count, palette.muted, (WIDTH + GAP) / 13 - GAP)
  end
  return ui.row(row)
end

local function switch() only_left = not only_left end

local function tab(id, label, value)
  return kit.tab(id, { label, min_width = 200, min_height = 46 }, only_left == value, function() only_left = value end)
end

---@type view.Screen
return {
  focus = "close",
  commands = { shift_left = switch, shift_right = switch },
  enter = function() only_left = session.me:view().phase == "round" end,
  build = function()
    local cards = List.new { unpack(session.me:query("deck") or {}) }
    local groups, rows = groups_of(cards), { gap = GAP }
    for index, group in ipairs(groups) do rows[index] = suit_row(group, index, HEIGHT / #groups - GAP) end
    return kit.panel(T "Your deck", {
      ui.column(rows),
      rank_row(cards:filter(counts)),
      ui.row {
        tab("whole", T "Whole deck", false), tab("left", T "Left to draw", true), widgets.spring(),
        kit.close_button(),
        gap = 8,
      },
    })
  end,
}
