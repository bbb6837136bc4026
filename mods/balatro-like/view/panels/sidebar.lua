-- The title, the blind, the score and the run's counters.
local assets = require "view.assets"
local fonts = require "view.fonts"
local format = require "view.format"
local huge = require "rules.huge"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local parts = require "view.panels.parts"
local run = require "view.run"
local skin = require "view.skin"
local tooltips = require "view.tooltips"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T = locale.text

local INNER = 228

local function in_round(view)
  return view.phase == "round" or view.phase == "payout" or view.phase == "won"
end

local function boss_rule(view, card)
  if not view.state.boss_off then return widgets.prose(locale.describe(card), INNER - 20, fonts.small) end
  return ui.row { widgets.badge(T "Switched off", palette.green), justify = "center" }
end

-- A boss's long rule needs the room, so then the emblem moves beside the name.
local function blind_plate(view)
  local blind = run.blind()
  local card, reward = run.card_of(blind), { dollars = format.dollars(blind.reward) }
  local rule = blind.boss and boss_rule(view, card)
  local crowded = rule and not parts.fits(locale.describe(card), fonts.small, INNER - 20, 2)
  local align, width = crowded and "start" or "center", INNER - (crowded and 88 or 20)
  local pay = in_round(view) and T("Pays {dollars}", reward) or T("Up next, pays {dollars}", reward)
  return ui.column {
    (crowded and ui.row or ui.column) {
      parts.emblem(card, rule and 64 or 84, view.state.boss_off),
      ui.column {
        ui.text { locale.name(card), font = fonts.heading, fit = width, align = align },
        ui.text { format.highlight(pay), font = fonts.small, fit = width, align = align },
      },
      gap = 4,
    },
    rule and widgets.rule(),
    rule,
    colour = palette.well, padding = 10, gap = 6, grow = 1, justify = "center",
  }
end

local function score_plate(view)
  local target, playing, width = run.blind().target, in_round(view), INNER - 20
  local function draw_bar(x, y, w, h)
    local part = math.min(1, huge.ratio(run.shown.score, target))
    love.graphics.setColor(palette.night)
    skin.slice("plate", x, y, w, h)
    love.graphics.setColor(part == 1 and palette.good or palette.gold)
    if part > 0 then skin.slice("plate", x, y, math.max(h, w * part), h) end
  end
  local needed = T("Target {points}", { points = format.number(target) })
  return ui.column {
    widgets.caption(playing and T("Round {round} score", view.state) or T "Score to beat"),
    playing and parts.counter("score", { format = format.whole, fit = width })
      or ui.text { format.number(target), font = fonts.number, fit = width, align = "center" },
    playing and ui.object { draw_bar, min_height = 12 },
    playing and ui.text { format.highlight(needed), align = "center", fit = width },
    id = "target", colour = palette.well, padding = { 8, 10 }, gap = 3, min_height = 122, justify = "center",
    tooltip = T "Reach the target before your hands run out",
  }
end

local function tile(caption, value, tooltip)
  return ui.column { widgets.caption(caption), value, colour = palette.well, padding = 7, grow = 1, tooltip = tooltip }
end

-- Between rounds, the last round's counts would mislead.
local function count(name, colour)
  if in_round(run.view) then return parts.counter(name, { colour = colour, fit = 96 }) end
  return ui.text { "–", font = fonts.number, colour = palette.faint, fit = 96, align = "center" }
end

local function ante(view)
  local state, final = view.state, view.info.final_ante
  local text = state.ante > final and { palette.cream, tostring(state.ante) }
    or { palette.cream, tostring(state.ante), palette.faint, "/" .. final }
  return ui.text { text, font = fonts.number, fit = 96, align = "center" }
end

local function choice(kind)
  local card = run.chosen(kind)
  return card ~= nil and ui.row {
    parts.emblem(card, 24), ui.text { locale.name(card), font = fonts.small, fit = 70 },
    colour = palette.well, padding = { 3, 5 }, gap = 6, grow = 1, justify = "center",
    tooltip = function() return tooltips.card(card) end,
  }
end

-- These have a key and a gamepad button of their own, so the focus passes them by.
local function link(name, label)
  return parts.request(name, {
    ui.text { label, font = fonts.button, fit = 94, align = "center" }, padding = 8, grow = 1, focusable = false,
  })
end

---@type view.Panel
return {
  place = { x = 14, y = 14 },
  build = function(view)
    local dollars = parts.counter("dollars", { format = format.dollars, colour = palette.gold, fit = 96 })
    return ui.column {
      view.info.sandbox and parts.request("sandbox", { T "Sandbox", colour = palette.badges.tarot, min_height = 50 })
        or widgets.picture(assets.image("scene", "title"), 72),
      blind_plate(view),
      score_plate(view),
      ui.row {
        tile(T "Hands", count("hands", palette.chips), T "Hands you may still play this round"),
        tile(T "Discards", count("discards", palette.mult), T "Times you may still swap cards this round"),
        gap = 8,
      },
      ui.row {
        tile(T "Purse", dollars, T "Spend it in the shop, or save it to earn interest"),
        tile(T "Ante", ante(view), T "Beat the last ante's boss to win"),
        gap = 8,
      },
      ui.row { choice("deck"), choice("stake"), gap = 8 },
      ui.row { link("run_info", T "Run info"), link("pause", T "Menu"), gap = 8 },
      colour = palette.panel, style = "panel", padding = 14, gap = 8, min_height = 692,
    }
  end,
}
