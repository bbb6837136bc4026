-- Handling, volumes and display.
local kit = require "view.kit"
local settings = require "view.settings"
local sound = require "view.sound"
local ui = require "hotdeck.ui"

local CONTROL, WIDTH = 280, 520

---@type tetris.Screen
local options = {}

local function frames(name, at_zero)
  local range, value = settings.NUMBERS[name], settings.number(name)
  local label = ({ [-1] = "The ruleset's", [0] = at_zero, "1 frame" })[value] or value .. " frames"
  return kit.stepper {
    id = name, label = label, value = value - range.min + 1, count = range.max - range.min + 1, width = CONTROL,
    change = function(position) settings.set(name, position + range.min - 1) end,
  }
end

local function volume(name)
  return ui.slider {
    id = name, value = settings.number(name), min = 0, max = 100, step = 5,
    min_width = CONTROL, min_height = kit.HEIGHT,
    change = function(value)
      settings.set(name, math.floor(value + 0.5))
      if name == "effects" then sound.play("lock") end
    end,
  }
end

local function switch(name, set)
  local on = settings.get(name)
  return kit.stepper {
    id = name, label = on and "On" or "Off", value = on and 2 or 1, count = 2, width = CONTROL,
    change = function(position) set(position == 2) end,
  }
end

function options.build()
  return kit.dialog("Options", {
    kit.labelled("Repeat after (DAS)", frames("das", "No delay")),
    kit.labelled("Repeat every (ARR)", frames("arr", "Instant")),
    kit.note("How a held direction repeats, from your next game on.", WIDTH, 1.5),
    kit.labelled("Music", volume("music")),
    kit.labelled("Sound effects", volume("effects")),
    kit.labelled("Ghost piece", switch("ghost", function(on) settings.set("ghost", on) end)),
    kit.labelled("Full screen", switch("fullscreen", settings.set_fullscreen)),
    kit.back(),
  })
end

return options
