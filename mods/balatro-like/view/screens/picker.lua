-- The sandbox's picker: gives any card of the game or an add-on, and sets the money and the ante.
local List = require "hotdeck.list"
local Pager = require "view.screens.pager"
local assets = require "view.assets"
local format = require "view.format"
local gallery = require "view.screens.gallery"
local keyboard = require "view.screens.keyboard"
local kit = require "view.screens.kit"
local locale = require "hotdeck.locale"
local machine = require "view.machine"
local palette = require "view.palette"
local playing_cards = require "rules.cards"
local session = require "view.session"
local tiles = require "view.screens.tiles"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T, mark = locale.text, locale.mark
local ROWS, SETTING_WIDTH = 3, 216
local PURSES = { 0, 5, 10, 25, 50, 100, 250, 1000, 10000 }
local ANTES = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 40 }
local TAKE_EDITIONS = { card = true, joker = true, tarot = true, planet = true, spectral = true }

local EVERYTHING = { id = "all", label = mark "Everything", kinds = {} }
local SHELVES = { EVERYTHING, unpack(gallery.SHELVES) }
SHELVES[#SHELVES + 1] = { id = "card", label = mark "Playing cards" }
for index, shelf in ipairs(gallery.SHELVES) do EVERYTHING.kinds[index] = shelf.id end

local current, pager, search, status = 1, Pager.new(), "", nil
local words = {} -- that a search looks through, by card
local traits = {} ---@type table<string, hotdeck.Card?> the edition, enhancement and seal to give, by kind

local function pack_of_cards()
  local cards = List.new()
  for _, suit in ipairs(playing_cards.SUITS) do
    for rank = playing_cards.ACE, 2, -1 do
      local card = { kind = "card", rank = rank, suit = suit, bonus_chips = 0 } ---@type table
      card.key, card.name, card.chips = playing_cards.key(card), playing_cards.name(card), playing_cards.chips(card)
      cards[#cards + 1] = card
    end
  end
  return cards
end

local PLAYING_CARDS = pack_of_cards()

local function words_of(card)
  words[card] = words[card] or {
    name = (locale.name(card) .. "\n" .. card.key):lower(),
    rest = (locale.describe(card) .. "\n" .. (card.definition or "")):lower(),
  }
  return words[card]
end

-- Those that have it in their name come before those that have it in their text, or in their mod's id.
local function found_on(shelf)
  local cards, wanted = shelf.id == "card" and PLAYING_CARDS or gallery.cards(shelf), search:lower()
  if wanted == "" then return cards end
  local named, described = {}, {}
  for _, card in ipairs(cards) do
    local its = words_of(card)
    local list = its.name:find(wanted, 1, true) and named or its.rest:find(wanted, 1, true) and described
    if list then list[#list + 1] = card end
  end
  for _, card in ipairs(described) do named[#named + 1] = card end
  return named
end

-- The card as it would be given.
local function dressed(card)
  ---@type table
  local copy = setmetatable({ modifiers = { unpack(card.modifiers or {}) } }, { __index = card })
  for _, kind in ipairs(card.kind == "card" and { "enhancement", "seal", "edition" } or { "edition" }) do
    local trait = TAKE_EDITIONS[card.kind] and traits[kind]
    if trait then
      copy[kind], copy.rankless = trait.key, copy.rankless or trait.rankless
      table.insert(copy.modifiers, trait)
    end
  end
  return copy
end

local function send(action, choice, success)
  local sent, why = session.me:send(action, choice)
  status = sent and success or why and locale.relay(why:match("[^\n]*"))
  assets.play(sent and "coin" or "refuse")
end

local function give(card)
  local wish = { id = card.definition or card.key, kind = card.kind }
  for kind, trait in pairs(traits) do wish[kind] = trait.key end
  send("give", wish, T("{card} is yours.", { card = locale.name(card) }))
  local view = session.me:view()
  if view.prompt or card.kind == "pack" and view.phase == "pack" then machine.close() end
end

local function setting(id, label, choices, value, change)
  return ui.column { widgets.caption(label), kit.choice(id, SETTING_WIDTH, choices, value, change, true), gap = 2 }
end

local function trait_choice(kind, label)
  local choices, by_key = { { label = T "None" } }, {}
  for index, trait in ipairs(session.catalogue(kind)) do
    choices[index + 1], by_key[trait.key] = { label = locale.name(trait), value = trait.key }, trait
  end
  return setting(kind, label, choices, traits[kind] and traits[kind].key, function(key) traits[kind] = by_key[key] end)
end

-- The present amount takes its place among the round ones.
local function amount_choice(name, label, amounts, wording)
  local now = session.me:view().state[name]
  local values = List.filter(amounts, function(amount) return amount ~= now end)
  values[#values + 1] = now
  table.sort(values)
  local choices = values:map(function(amount) return { label = wording(amount), value = amount } end)
  return setting(name, label, choices, now, function(amount) send("set", { name, amount }) end)
end

local function show(index)
  current, pager = index, Pager.new()
end

local function page()
  local nodes = {}
  for index, card in ipairs(pager:take(found_on(SHELVES[current]), ROWS * gallery.COLUMNS)) do
    nodes[index] = tiles.card(dressed(card), { id = "card " .. index, press = function() give(card) end })
  end
  return #nodes > 0 and kit.grid(nodes, gallery.COLUMNS, 10) or kit.remark(T "Nothing matches.", gallery.WIDTH)
end

local function shelves()
  local column = {
    keyboard.field {
      id = "search", value = search, placeholder = T "Type to search", limit = 40, fit = SETTING_WIDTH - 28,
      change = function(text) search, pager = text, Pager.new() end,
    },
    gap = 4, min_width = SETTING_WIDTH,
  }
  for index, shelf in ipairs(SHELVES) do
    column[index + 1] = gallery.tab(shelf, tostring(#found_on(shelf)), index == current, function() show(index) end)
  end
  return ui.column(column)
end

---@type view.Screen
return {
  focus = "card 1",
  commands = { shift_left = function() pager:turn(-1) end, shift_right = function() pager:turn(1) end },
  enter = function() status, words = nil, {} end,
  build = function()
    return kit.panel(nil, {
      ui.row { shelves(), gallery.page(page(), ROWS), gap = 12, align = "stretch" },
      ui.row {
        trait_choice("edition", T "Edition"), trait_choice("enhancement", T "Enhancement"),
        trait_choice("seal", T "Stamp"), amount_choice("dollars", T "Purse", PURSES, format.dollars),
        amount_choice("ante", T "Ante", ANTES, tostring),
        gap = 12,
      },
      ui.row {
        ui.text { status or T "Choose any card, and it is yours.", colour = palette.gold, fit = 540 },
        pager:node(), widgets.spring(),
        kit.button("close", T "To the table", machine.close, { colour = palette.green, min_width = SETTING_WIDTH }),
        gap = 12,
      },
      gap = 12,
    })
  end,
}
