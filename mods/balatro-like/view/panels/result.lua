-- The end of a run, won or lost.
local assets = require "view.assets"
local fonts = require "view.fonts"
local format = require "view.format"
local palette = require "view.palette"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local WIDTH = 480

local function record(caption, value)
  return ui.column {
    widgets.caption(caption),
    ui.text { value, font = fonts.heading, align = "center", fit = WIDTH / 2 - 24 },
    colour = palette.well, padding = 10, gap = 2,
  }
end

local function favourite(hands)
  local best = { name = "None", played = 0 }
  for _, hand in ipairs(hands) do
    if hand.played > best.played then best = hand end
  end
  return best.name
end

---@type view.Panel
return {
  place = { z = 30, modal = true },
  build = function(view)
    if not view.result then return nil end
    local won, state = view.result.winners[1], view.state
    return widgets.dialog {
      widgets.picture(assets.image("scene", "title"), 76),
      widgets.rule(),
      ui.text {
        won and "The night is yours" or "Lights out",
        font = fonts.banner, colour = won and palette.gold or palette.mult, align = "center", fit = WIDTH,
      },
      widgets.prose(view.result.text, WIDTH),
      ui.row { record("Ante", state.ante), record("Rounds", state.round), gap = 8 },
      ui.row {
        record("Best hand", format.number(state.best_hand)), record("Most played", favourite(view.info.hands)),
        gap = 8,
      },
      ui.button { "New run", callback = "new_run", font = fonts.heading, colour = palette.green, min_height = 56 },
    }
  end,
}
