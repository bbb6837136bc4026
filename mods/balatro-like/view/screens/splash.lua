-- The title, for a moment. Anything skips it.
local assets = require "view.assets"
local fan = require "view.screens.fan"
local kit = require "view.screens.kit"
local machine = require "view.machine"
local palette = require "view.palette"
local profile = require "view.profile"
local stage = require "view.stage"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local LENGTH, SPREAD_AT, SPREAD_TIME = 2, 0.35, 0.7
local age = 0

local function finish() machine.go("menu") end

---@type view.Screen
return {
  commands = { any = finish },
  enter = function()
    age = 0
    fan.shuffle()
  end,
  update = function(dt)
    if age < SPREAD_AT and age + dt >= SPREAD_AT then assets.play("level") end
    age = age + dt
    if age >= LENGTH then finish() end
  end,
  behind = function()
    local left = profile.options.motion and 1 - math.max(0, math.min(1, (age - SPREAD_AT) / SPREAD_TIME)) or 0
    kit.cover(palette.night)
    fan.draw(stage.WIDTH / 2, 440, 1.4, 1 - left ^ 3)
  end,
  build = function()
    return ui.row { widgets.picture(assets.image("scene", "title"), 150) },
      { x = stage.WIDTH / 2, y = 200, anchor = { 0.5, 0.5 } }
  end,
}
