-- The end of a run, won or lost, with its figures. A win may be played on.
local Viewport = require "hotdeck.ui.viewport"
local assets = require "view.assets"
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

local WIDTH, GAP = 560, 8

-- A row of tiles, each given as a caption and a value.
local function figures(...)
  local row, count = { gap = GAP }, select("#", ...)
  for index, figure in ipairs { ... } do
    row[index] = ui.column {
      widgets.caption(figure[1]),
      ui.text { figure[2], font = fonts.heading, align = "center", fit = (WIDTH + GAP) / count - GAP - 20 },
      colour = palette.well, padding = 10, gap = 2,
    }
  end
  return ui.row(row)
end

local function favourite(hands)
  local best
  for _, hand in ipairs(hands) do
    if hand.played > (best and best.played or 0) then best = hand end
  end
  return best and format.hand(best.key, best.name) or "–"
end

local function name_of(kind)
  local card = run.chosen(kind)
  return card and locale.name(card) or "–"
end

local function verdict(view)
  local state = view.state
  if not view.result then return T "Retire in glory, or play on against targets that never stop growing" end
  if not state.won then
    return T("{blind} ended your run in ante {ante}", { blind = run.card_of(run.blind()), ante = state.ante })
  end
  if state.ante > state.won then return T("You beat ante {won}, and reached ante {ante}", state) end
  return T("You beat ante {won}", state)
end

local function large(label, id, colour)
  return { label, id = id, colour = colour, font = fonts.heading, min_height = 56, min_width = (WIDTH - GAP) / 2 }
end

local function ways_on(view)
  if view.result then
    local again = parts.request("new_run", large(T "New run", "new_run", palette.green))
    return ui.row { parts.request("menu", large(T "Main menu", "menu")), again, gap = GAP }
  end
  return ui.row {
    parts.action(view:can("retire"), large(T "Retire", "retire", palette.amber)),
    parts.action(view:can("play_on"), large(T "Play on", "play_on", palette.green), "primary"),
    gap = GAP,
  }
end

local function is_over(view)
  return view.result or view.phase == "won"
end

local function draw_veil()
  love.graphics.setColor(palette.veil)
  Viewport.cover()
end

---@type view.Panel
local veil = { place = { z = 29 }, build = function(view) return is_over(view) and ui.object { draw_veil } end }

---@type view.Panel
local dialog = {
  place = { x = stage.WIDTH / 2, y = stage.HEIGHT / 2, anchor = { 0.5, 0.5 }, z = 30, modal = true },
  slide = 60,
  build = function(view)
    if not is_over(view) then return nil end
    local state, totals = view.state, view.state.totals
    return ui.column {
      widgets.picture(assets.image("scene", "title"), 76),
      widgets.rule(),
      ui.text {
        state.won and T "The night is yours" or T "Lights out",
        font = fonts.banner, colour = state.won and palette.gold or palette.mult, align = "center", fit = WIDTH,
      },
      widgets.prose(verdict(view), WIDTH),
      figures({ T "Best hand", format.number(state.best_hand) }, { T "Most played", favourite(view.info.hands) }),
      figures({ T "Rounds", state.round }, { T "Hands", totals.hands }, { T "Discarded", totals.cards_discarded },
        { T "Skipped", totals.skips }),
      figures({ T "Deck", name_of("deck") }, { T "Stake", name_of("stake") },
        { T "Purse", format.dollars(state.dollars) }),
      ways_on(view),
      colour = palette.panel, style = "lit", padding = 24, gap = 10,
    }
  end,
}

return { veil = veil, dialog = dialog }
