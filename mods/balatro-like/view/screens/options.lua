-- The options, which take effect at once, beside a list of the controls.
local fonts = require "view.fonts"
local input = require "view.input"
local kit = require "view.screens.kit"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local profile = require "view.profile"
local settings = require "view.settings"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T, mark = locale.text, locale.mark
local WIDTH = 240
local SPEEDS = { 0.5, 1, 1.5, 2, 3, 4 }
local CONTROLS = {
  { "up", mark "Move" }, { "confirm", mark "Choose" }, { "back", mark "Back" }, { "primary", mark "Play, or go on" },
  { "secondary", mark "Discard" }, { "shift_left", mark "Shift a card, turn a page" }, { "sort", mark "Sort" },
  { "run_info", mark "Run info" }, { "deck", mark "Your deck" }, { "pause", mark "Pause" },
}

---@class view.OptionsScreen: view.Screen
local options = {}

local function setter(option)
  return function(value) settings.set(option, value) end
end

local function choice(option, choices)
  return kit.choice(option, WIDTH, choices, profile.options[option], setter(option))
end

local function switch(option, on, off)
  return choice(option, { { label = on or T "On", value = true }, { label = off or T "Off", value = false } })
end

local function speed_choice()
  local choices = {}
  for index, speed in ipairs(SPEEDS) do choices[index] = { label = speed .. "×", value = speed } end
  return choice("speed", choices)
end

---@param width number
---@return hotdeck.ui.Node
function options.language_choice(width)
  local choices = {}
  for index, language in ipairs(locale.languages()) do
    choices[index] = { label = language.name, value = language.code }
  end
  return kit.choice("language", width, choices, locale.current(), setter "language")
end

local function line(label, control)
  return ui.row { ui.text { label, font = fonts.button, fit = 170 }, control, gap = 10, grow = 1 }
end

local function controls()
  local function cell(text, colour)
    return ui.text { text, font = fonts.small, colour = colour, fit = 80, align = "center" }
  end
  local lines = { ui.row { widgets.spring(), cell(T "Keyboard", palette.muted), cell(T "Gamepad", palette.muted) } }
  for _, control in ipairs(CONTROLS) do
    lines[#lines + 1] = ui.row {
      ui.text { T(control[2]), font = fonts.small, fit = 190 },
      cell(input.name(control[1], "keys"), palette.gold), cell(input.name(control[1], "pad"), palette.gold),
      grow = 1,
    }
  end
  return kit.well(lines)
end

function options.build()
  return kit.panel(T "Options", {
    ui.row {
      kit.well {
        line(T "Game speed", speed_choice()),
        line(T "Volume", ui.slider {
          id = "volume", value = profile.options.volume, change = kit.act(setter "volume"),
          colour = palette.well, style = "flat", min_width = WIDTH, min_height = 42,
        }),
        line(T "Music", switch "music"),
        line(T "Language", options.language_choice(WIDTH)),
        line(T "Score preview", switch "preview"),
        line(T "Motion", switch("motion", T "Full", T "Reduced")),
        line(T "Fullscreen", switch "fullscreen"),
        gap = 14,
      },
      controls(),
      gap = 12, align = "stretch",
    },
    kit.close_button(),
  })
end

return options
