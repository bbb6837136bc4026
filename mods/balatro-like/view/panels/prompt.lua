-- A question from the rules. It leaves the hand free, since the answer may be some of its cards.
local fonts = require "view.fonts"
local palette = require "view.palette"
local run = require "view.run"
local stage = require "view.stage"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local WIDTH, ANSWERS_PER_ROW = 440, 4

local function answer(action, index)
  if action.pick then return widgets.pick(action.name, { "Confirm", colour = palette.green, min_width = 140 }) end
  if action.name == "cancel" then return widgets.action(action, { "Cancel", id = "cancel", min_width = 140 }) end
  return widgets.action(action, { action.text, id = "answer_" .. index, colour = palette.blue })
end

---@type view.Panel
return {
  place = { x = stage.MIDDLE, y = 310, anchor = { 0.5, 0.5 }, z = 20 },
  slide = 40,
  build = function(view)
    if not run.shows_prompt(view) then return nil end
    local column = {
      widgets.prose(view.prompt.text, WIDTH, fonts.heading), widgets.rule(),
      colour = palette.panel, style = "lit", padding = 20, gap = 10,
    }
    local least, most = run.pick_limits()
    if most > 0 then
      local count = least == most and most or least .. " to " .. most
      column[#column + 1] = widgets.prose(("Select %s from your hand"):format(count), WIDTH)
    end
    for first = 1, #view.actions, ANSWERS_PER_ROW do
      local row = { gap = 10, justify = "center" }
      for index = first, math.min(#view.actions, first + ANSWERS_PER_ROW - 1) do
        row[#row + 1] = answer(view.actions[index], index)
      end
      column[#column + 1] = ui.row(row)
    end
    return ui.column(column)
  end,
}
