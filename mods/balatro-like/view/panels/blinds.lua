-- The ante's three blinds. The current one can be played, or skipped for its tag.
local fonts = require "view.fonts"
local format = require "view.format"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local parts = require "view.panels.parts"
local run = require "view.run"
local stage = require "view.stage"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T, mark = locale.text, locale.mark

local WIDTH = 244
local STATUS = { beaten = mark "Beaten", skipped = mark "Skipped", upcoming = mark "Upcoming" }

-- Dark enough to carry pale letters, whatever colour a mod gave its boss.
local function shaded(colour)
  local dim = math.min(1, 0.42 / (0.3 * colour[1] + 0.6 * colour[2] + 0.1 * colour[3]))
  return { colour[1] * dim, colour[2] * dim, colour[3] * dim }
end

local function tag_offer(view, tag, current)
  local skip = { T "Skip for this tag", id = "skip_blind", colour = palette.amber, font = fonts.small }
  return {
    tag and ui.row {
      parts.emblem(tag, 48),
      ui.column {
        ui.text { locale.name(tag), font = fonts.button, fit = WIDTH - 76 },
        ui.text { format.highlight(locale.describe(tag)), font = fonts.small, wrap = WIDTH - 76 },
      },
      gap = 8, grow = 1,
    } or false,
    current and parts.action(view:can("skip_blind"), skip, "secondary"),
  }
end

local function boss_rule(view, card)
  local cost = view.info.boss_reroll_cost
  local reroll = cost and T("New boss {dollars}", { dollars = format.dollars(cost) })
  return {
    ui.column { widgets.prose(locale.describe(card), WIDTH - 20), grow = 1, justify = "center" },
    reroll and parts.action(view:can("reroll_boss"), {
      reroll, id = "reroll_boss", colour = palette.blue, font = fonts.small,
    }) or false,
  }
end

local function terms(view, blind, position)
  local tag = view:zone("blind_tags"):find(function(each) return each.blind == position end)
  if not (tag or blind.boss) then return widgets.spring() end
  local box = blind.boss and boss_rule(view, run.card_of(blind)) or tag_offer(view, tag, blind.status == "current")
  box.colour, box.padding, box.gap, box.grow = palette.well, 10, 6, 1
  return ui.column(box)
end

local function column(view, blind, position)
  local card, current = run.card_of(blind), blind.status == "current"
  local past = not current and blind.status ~= "upcoming"
  local play = { T "Deal me in", id = "select_blind", colour = palette.green, min_height = 48 }
  local pay = T("Pays {dollars}", { dollars = format.dollars(blind.reward) })
  return ui.column {
    ui.row {
      ui.text { locale.name(card), font = fonts.heading, align = "center", fit = WIDTH - 12 },
      colour = past and palette.disabled or shaded(blind.colour or palette.plain), padding = 6,
    },
    parts.emblem(card, current and 92 or 84, past),
    ui.column {
      widgets.caption(T "Score to beat"),
      ui.text { format.number(blind.target), font = fonts.number, align = "center", fit = WIDTH },
      ui.text { format.highlight(pay), align = "center" },
    },
    current and parts.action(view:can("select_blind"), play, "primary")
      or ui.row { widgets.caption(T(STATUS[blind.status])), min_height = 30, justify = "center" },
    terms(view, blind, position),
    colour = palette.panel, style = current and "lit" or "dim", padding = 14, gap = 8,
    min_height = current and 486 or past and 0 or 440,
  }
end

---@type view.Panel
return {
  place = { x = stage.MIDDLE, y = 454, anchor = { 0.5, 0.5 } },
  slide = 90,
  build = function(view)
    if view.phase ~= "blinds" or view.prompt then return nil end
    local row = { id = "blinds", gap = 18 }
    for position, blind in ipairs(view.info.blinds) do row[position] = column(view, blind, position) end
    return ui.row(row)
  end,
}
