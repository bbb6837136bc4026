-- The title, the blind, the score and the run's counters.
local assets = require "view.assets"
local fonts = require "view.fonts"
local format = require "view.format"
local palette = require "view.palette"
local run = require "view.run"
local skin = require "view.skin"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local INNER = 228

local function in_round(view)
  return view.phase == "round" or view.phase == "payout"
end

-- A boss's rule needs the room, so then the emblem moves beside the name.
local function blind_plate(view)
  local blind = run.blind()
  local rule = widgets.prose(blind.text, INNER - 20, fonts.small)
  local align = rule and "start" or "center"
  local pay = (in_round(view) and "Pays " or "Up next, pays ") .. format.dollars(blind.reward)
  return ui.column {
    (rule and ui.row or ui.column) {
      widgets.emblem(blind, rule and 60 or 84),
      ui.column {
        ui.text { blind.name, font = fonts.heading, fit = INNER - 88, align = align },
        ui.text { format.highlight(pay), font = fonts.small, fit = INNER - 88, align = align },
      },
      gap = 8,
    },
    rule and widgets.rule(),
    rule,
    colour = palette.well, padding = 10, gap = 6, grow = 1, justify = "center",
  }
end

local function score_plate(view)
  local target = run.blind().target
  local function draw_bar(x, y, w, h)
    local part = math.min(1, run.shown.score / target)
    love.graphics.setColor(palette.night)
    skin.slice("plate", x, y, w, h)
    love.graphics.setColor(part == 1 and palette.good or palette.gold)
    if part > 0 then skin.slice("plate", x, y, math.max(h, w * part), h) end
  end
  local playing = in_round(view)
  return ui.column {
    widgets.caption(playing and "Round score" or "Score to beat"),
    playing and widgets.counter("score", { format = format.whole, fit = INNER - 20 })
      or ui.text { format.number(target), font = fonts.number, fit = INNER - 20, align = "center" },
    playing and ui.object { draw_bar, min_height = 12 },
    playing and ui.text { format.highlight("of " .. format.number(target)), align = "center", fit = INNER - 20 },
    colour = palette.well, padding = { 8, 10 }, gap = 3, min_height = 122, justify = "center",
    tooltip = "Reach the target before your hands run out",
  }
end

local function tile(caption, value, tooltip)
  return ui.column { widgets.caption(caption), value, colour = palette.well, padding = 7, grow = 1, tooltip = tooltip }
end

-- Between rounds, the last round's counts would mislead.
local function count(name, colour)
  if in_round(run.view) then return widgets.counter(name, { colour = colour, fit = 96 }) end
  return ui.text { "–", font = fonts.number, colour = palette.faint, fit = 96, align = "center" }
end

local function figure(text)
  return ui.text { text, font = fonts.heading, fit = 96, align = "center" }
end

---@type view.Panel
return {
  place = { x = 14, y = 14 },
  build = function(view)
    local dollars = widgets.counter("dollars", { format = format.dollars, colour = palette.gold, fit = INNER - 14 })
    return ui.column {
      widgets.picture(assets.image("scene", "title"), 72),
      blind_plate(view),
      score_plate(view),
      ui.row {
        tile("Hands", count("hands", palette.chips), "Hands you may still play this round"),
        tile("Discards", count("discards", palette.mult), "Times you may still swap cards this round"),
        gap = 8,
      },
      ui.row { tile("Purse", dollars, "Spend it in the shop, or save it to earn interest") },
      ui.row {
        tile("Ante", figure(view.state.ante .. " / " .. view.info.final_ante), "Beat the last ante's boss to win"),
        tile("Round", figure(view.state.round), "Blinds played so far"),
        gap = 8,
      },
      ui.row {
        ui.button { "Hand levels", callback = "toggle_hands", font = fonts.button, grow = 1, tooltip = "Key: H" },
        ui.button {
          assets.muted and "Muted" or "Sound", callback = "toggle_sound", font = fonts.small, min_width = 76,
          tooltip = "Key: M",
        },
        gap = 8, align = "stretch",
      },
      colour = palette.panel, style = "panel", padding = 14, gap = 8, min_height = 692,
    }
  end,
}
