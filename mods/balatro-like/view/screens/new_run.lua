-- The choice of a deck, a stake and a seed. All are open from the start.
local fonts = require "view.fonts"
local keyboard = require "view.screens.keyboard"
local kit = require "view.screens.kit"
local locale = require "hotdeck.locale"
local machine = require "view.machine"
local palette = require "view.palette"
local profile = require "view.profile"
local question = require "view.screens.question"
local rules = require "hotdeck.rules"
local session = require "view.session"
local stakes = require "view.screens.stakes"
local tiles = require "view.screens.tiles"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T = locale.text
local WIDTH, HEIGHT, BACKS_IN_A_ROW, LONGEST_SEED = 430, 336, 16, 16

local seed = ""

-- The last choice may have gone with an add-on, and then it is the first.
local function chosen(kind, field)
  local cards = session.catalogue(kind)
  for index, card in ipairs(cards) do
    if card[field] == profile.last_choice[kind] then return card, index, cards end
  end
  return cards[1], 1, cards
end

local function stepper(kind, field)
  local card, index, cards = chosen(kind, field)
  return kit.stepper(kind, locale.name(card), WIDTH, {
    value = index, count = #cards, change = function(next) profile.last_choice[kind] = cards[next][field] end,
    focusable = kind ~= "deck", -- the row of backs has the focus for it
  })
end

local function turn_deck(by)
  local _, index, decks = chosen("deck", "definition")
  profile.last_choice.deck = decks[(index - 1 + by) % #decks + 1].definition
end

local function best_stake(deck)
  for _, stake in ipairs(session.catalogue("stake")) do
    if stake.level == profile.stakes_won[deck.definition] then return stake end
  end
end

local function backs()
  local current, index, decks = chosen("deck", "definition")
  local row = {
    id = "backs", nudge = kit.act(turn_deck), callback = kit.act(turn_deck), value = 1,
    colour = palette.shelf, style = "flat", padding = { 8, 0 }, gap = 5, align = "start", min_height = 108,
  }
  for position, deck in ipairs((ui.page(decks, BACKS_IN_A_ROW, math.ceil(index / BACKS_IN_A_ROW)))) do
    local best = best_stake(deck)
    row[position] = ui.column {
      tiles.card(deck, {
        id = "deck " .. deck.key, scale = 0.5, dimmed = deck ~= current, focusable = false,
        press = function() profile.last_choice.deck = deck.definition end,
      }),
      best and stakes.chip(best, 16),
      gap = 3, align = "center",
    }
  end
  return ui.button(row)
end

local function deck_box()
  local deck = chosen("deck", "definition")
  local best = best_stake(deck)
  return kit.well {
    widgets.caption(T "Deck"),
    stepper("deck", "definition"),
    ui.row {
      tiles.picture(deck, 1.55),
      ui.column {
        widgets.prose(locale.describe(deck), 250),
        widgets.rule(),
        best and stakes.chip(best, 40),
        kit.remark(best and T("Won at the {stake} stake", { stake = locale.name(best) }) or T "No win yet", 250),
        gap = 10,
      },
      gap = 20, grow = 1, justify = "center",
    },
    min_height = HEIGHT,
  }
end

local function stake_box()
  local current, index, all = chosen("stake", "level")
  local chips = { gap = 4, justify = "center" }
  for position, stake in ipairs((ui.page(all, 9, math.ceil(index / 9)))) do
    chips[position] = ui.button {
      stakes.chip(stake, 36),
      id = "stake " .. stake.key, callback = kit.act(function() profile.last_choice.stake = stake.level end),
      padding = 4, focusable = false, style = stake == current and "flat" or "bare", colour = palette.blue,
    }
  end
  return kit.well {
    widgets.caption(T "Stake"), stepper("stake", "level"), ui.row(chips), stakes.list(all, current.level, WIDTH),
    min_height = HEIGHT,
  }
end

local function start()
  local options = { deck = chosen("deck", "definition").definition, stake = chosen("stake", "level").level }
  session.start("run", options, seed ~= "" and seed or nil)
end

local function start_or_ask()
  local saved = rules.saved()
  if not saved then return start() end
  question.ask {
    title = T "Start over?", text = T("Your saved run, in ante {ante}, will be lost.", { ante = saved.state.ante }),
    yes = T "Start a new run", no = T "Keep it", action = start, grave = true,
  }
end

local function back() machine.go("menu") end

---@type view.Screen
return {
  focus = "start",
  commands = {
    back = back, primary = start_or_ask,
    shift_left = function() turn_deck(-1) end, shift_right = function() turn_deck(1) end,
  },
  enter = function() seed = "" end,
  build = function()
    return kit.panel(T "New run", {
      backs(),
      ui.row { deck_box(), stake_box(), gap = 12, align = "stretch" },
      ui.row {
        kit.button("back", T "Back", back, { min_width = 150 }),
        widgets.spring(),
        widgets.caption(T "Seed"),
        keyboard.field {
          id = "seed", value = seed, placeholder = T "Random, or type one", limit = LONGEST_SEED, fit = 220,
          change = function(text) seed = text:gsub("%s", "") end,
        },
        widgets.spring(),
        kit.button("start", T "Deal me in", start_or_ask, {
          colour = palette.green, font = fonts.heading, min_width = 270, min_height = 54,
        }),
        gap = 12,
      },
    })
  end,
}
