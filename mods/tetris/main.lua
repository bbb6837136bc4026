-- The window of Tetris. It hands LÖVE's callbacks to the screens in view/screens.
local backdrop = require "view.backdrop"
local game = require "view.game"
local input = require "view.input"
local look = require "view.look"
local navigator = require "view.navigator"
local rules = require "hotdeck.rules"
local settings = require "view.settings"
local sound = require "view.sound"
local stack = require "view.stack"
local stage = require "view.stage"

local LONGEST_STEP = 0.1 -- after a stall, animations carry on rather than jump
local LINES_A_SKY, MENU_LOUDNESS = 10, 0.45

function love.load()
  love.graphics.setBackgroundColor(look.night)
  if settings.get("fullscreen") then love.window.setFullscreen(true) end
  if rules.continuing then
    game.resume()
  elseif rules.from_command_line then
    game.start({}, true)
  else
    navigator.go("title")
  end
end

function love.update(dt)
  dt = math.min(dt, LONGEST_STEP)
  input.update(dt)
  navigator.update(dt)
  backdrop.update(dt, math.floor(stage.view.state.lines / LINES_A_SKY))
  sound.update(dt, navigator.name() == "play" and not stage.view.result and 1 or MENU_LOUDNESS)
end

function love.draw()
  look.viewport:fit(love.graphics.getDimensions())
  backdrop.draw()
  navigator.draw()
end

function love.reloaded()
  stack.forget()
  navigator.refresh()
end

function love.quit() game.keep() end

function love.keypressed(key) input.press("keys", key) end
function love.keyreleased(key) input.release("keys", key) end
function love.gamepadpressed(_, button) input.press("pad", button) end
function love.gamepadreleased(_, button) input.release("pad", button) end
function love.gamepadaxis(_, axis, value) input.lean(axis, value) end
function love.joystickremoved() input.interrupt() end

function love.focus(focused)
  if not focused then input.interrupt() end
end

function love.mousemoved(x, y) navigator.point("mousemoved", x, y) end

function love.mousepressed(x, y, button)
  if button == 1 then navigator.point("mousepressed", x, y) elseif button == 2 then navigator.back() end
end

function love.mousereleased(x, y, button)
  if button == 1 then navigator.point("mousereleased", x, y) end
end
