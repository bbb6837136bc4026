-- The window of Midnight Ante. It hands LÖVE's callbacks to the table during a run, and to the screens around one.
local input = require "view.input"
local machine = require "view.machine"
local music = require "view.music"
local palette = require "view.palette"
local play = require "view.play"
local profile = require "view.profile"
local rules = require "hotdeck.rules"
local run = require "view.run"
local screens = require "view.screens"
local session = require "view.session"
local settings = require "view.settings"
local stage = require "view.stage"
local tutorial = require "view.tutorial"

local LONGEST_STEP = 0.1 -- after a stall, animations carry on rather than jump

---Whichever has the input.
local function front()
  return screens.is_open() and screens or play
end

function input.listener(command, key)
  if key == "f11" then
    settings.set("fullscreen", not profile.options.fullscreen)
  elseif screens.is_open() then
    screens.command(command, key)
  elseif command then
    play.command(command)
  elseif key then
    play.key(key)
  end
end

function play.on_request(name)
  if name == "menu" or name == "new_run" then return session.leave(name) end
  local overlay = name == "sandbox" and "picker" or name
  if machine.can_open(overlay) then machine.open(overlay) end
end

local function refresh()
  play.refresh()
  screens.refresh()
end

love.reloaded = refresh
love.quit = session.update -- so that the last action counts

function love.load()
  love.graphics.setBackgroundColor(palette.night)
  settings.apply()
  stage.resize(love.graphics.getDimensions())
  if rules.continuing then
    session.resume()
  elseif rules.from_command_line then
    session.start("run")
  end
  if not machine.in_run() then session.idle() end
  love.update(0)
end

function love.resize(width, height)
  stage.resize(width, height)
  refresh()
end

function love.update(dt)
  dt = math.min(dt, LONGEST_STEP)
  input.update(dt)
  stage.update(dt)
  music.update(dt)
  if machine.in_run() then play.update(dt, screens.is_open()) end
  session.update()
  tutorial.update(dt)
  screens.update(dt)
end

function love.draw()
  if machine.in_run() then
    stage.draw(run.progress(), run.mood())
    play.draw()
  else
    stage.draw(0.8, palette.cream)
  end
  screens.draw()
end

function love.mousemoved(x, y)
  input.device = "mouse"
  screens.moved(stage.to_design(x, y)) -- also with none open, so that one opens knowing where the pointer is
  if not screens.is_open() then play.moved(stage.to_design(x, y)) end
end

function love.mousepressed(x, y, button)
  input.device = "mouse"
  x, y = stage.to_design(x, y)
  front().pressed(x, y, button)
end

function love.mousereleased(x, y, button)
  x, y = stage.to_design(x, y)
  front().released(x, y, button)
end

function love.wheelmoved(_, y)
  if screens.is_open() and y ~= 0 then screens.command(y > 0 and "shift_left" or "shift_right") end
end

function love.textinput(text) screens.typed(text) end
function love.keypressed(key) input.key(key) end
function love.keyreleased(key) input.release(key) end
function love.gamepadpressed(_, button) input.button(button) end
function love.gamepadreleased(_, button) input.release(button) end
function love.gamepadaxis(_, axis, value) input.axis(axis, value) end
function love.joystickremoved() input.release() end
