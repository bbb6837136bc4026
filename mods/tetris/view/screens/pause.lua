-- The pause stands beside the field. Going to an editor pauses the game, and what is saved there should be seen.
local controls = require "view.controls"
local game = require "view.game"
local kit = require "view.kit"
local navigator = require "view.navigator"
local stage = require "view.stage"
local ui = require "hotdeck.ui"

---@type tetris.Screen
local pause = { place = { x = 311, y = 89, anchor = { 1, 0 } }, unveiled = true, focus = "resume" }

function pause.enter()
  controls.bindings:clear()
  stage.me:pause(true)
end

function pause.back()
  stage.me:pause(false)
  navigator.close()
end

function pause.press(device, input, command)
  if command or controls.bindings:control(device, input) ~= "pause" then return false end
  pause.back()
  return true
end

function pause.build()
  return kit.dialog("Paused", {
    kit.button("resume", "Resume", pause.back),
    kit.button("restart", "Restart", function() game.start() end),
    kit.opener("options", "Options"),
    kit.opener("controls", "Controls"),
    ui.button { "Main menu", id = "leave", callback = game.leave, min_width = 220, min_height = kit.HEIGHT },
  })
end

return pause
