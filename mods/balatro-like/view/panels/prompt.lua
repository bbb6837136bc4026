-- A question from the rules. It leaves the hand free, since the answer may be some of its cards.
local fonts = require "view.fonts"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local parts = require "view.panels.parts"
local run = require "view.run"
local stage = require "view.stage"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T = locale.text

local WIDTH, ANSWERS_PER_ROW = 440, 4

local function answer(action, index)
  local spec = { locale.relay(action.text), id = "answer_" .. index, colour = palette.blue, min_width = 120 }
  if action.pick then
    spec[1], spec.id, spec.colour = T "Confirm", "answer", palette.green
    return parts.action(action, spec, "primary")
  elseif action.name == "cancel" then
    spec[1], spec.id, spec.colour = T "Cancel", "cancel", nil
    return parts.action(action, spec, "back")
  end
  return parts.action(action, spec)
end

local function answers(actions)
  local column = { gap = 8 }
  for first = 1, #actions, ANSWERS_PER_ROW do
    local row = { gap = 8, justify = "center" }
    for index = first, math.min(#actions, first + ANSWERS_PER_ROW - 1) do
      row[#row + 1] = answer(actions[index], index)
    end
    column[#column + 1] = ui.row(row)
  end
  return ui.column(column)
end

-- The consumable that is being aimed lies below, and its own text says more than the question does.
local function aiming(view, pick)
  local card = view:zone("in_use"):top()
  local count = pick.min == pick.max and T("Select {max} card(s)", pick) or T("Select {min} to {max} cards", pick)
  return ui.row {
    ui.column {
      widgets.prose(count, WIDTH, fonts.heading),
      widgets.prose(card and locale.describe(card) or locale.relay(view.prompt.text), WIDTH, fonts.small),
    },
    answers(view.actions),
    colour = palette.panel, style = "lit", padding = { 12, 18 }, gap = 12,
  }
end

---@type view.Panel
return {
  place = { x = stage.MIDDLE, y = 202, anchor = { 0.5, 0 }, z = 20 },
  slide = -30,
  build = function(view)
    if not run.shows_prompt(view) then return nil end
    local first = view:can("answer")
    if first and first.pick then return aiming(view, first.pick) end
    return ui.column {
      widgets.prose(locale.relay(view.prompt.text), WIDTH, fonts.heading), widgets.rule(), answers(view.actions),
      colour = palette.panel, style = "lit", padding = 20, gap = 10,
    }
  end,
}
