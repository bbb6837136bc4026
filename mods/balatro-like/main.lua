-- The window of Midnight Ante. It knows no rules: it draws the match's view, animates its events and sends actions.
local input = require "view.input"
local machine = require "view.machine"
local palette = require "view.palette"
local play = require "view.play"
local rules = require "hotdeck.rules"
local run = require "view.run"
local stage = require "view.stage"

local LONGEST_STEP = 0.1 -- after a stall, animations carry on rather than jump

function input.listener(command, key)
  if command then play.command(command) elseif key then play.key(key) end
end

function play.on_request(name)
  if name == "new_run" then play.begin(rules.open()) end
end

function love.load()
  love.graphics.setBackgroundColor(palette.night)
  stage.resize(love.graphics.getDimensions())
  play.begin(rules.open())
  love.update(0)
end

function love.resize(width, height)
  stage.resize(width, height)
  play.refresh()
end

function love.update(dt)
  dt = math.min(dt, LONGEST_STEP)
  input.update(dt)
  stage.update(dt)
  play.update(dt)
  if play.state() ~= machine.state then machine.follow(play.state()) end
end

function love.draw()
  stage.draw(run.progress(), run.mood())
  play.draw()
  love.graphics.setScissor()
end

function love.mousemoved(x, y)
  input.device = "mouse"
  play.moved(stage.to_design(x, y))
end

function love.mousepressed(x, y, button)
  input.device = "mouse"
  x, y = stage.to_design(x, y)
  play.pressed(x, y, button)
end

function love.mousereleased(x, y, button)
  x, y = stage.to_design(x, y)
  play.released(x, y, button)
end

function love.keypressed(key) input.key(key) end
function love.keyreleased(key) input.release(key) end
function love.gamepadpressed(_, button) input.button(button) end
function love.gamepadreleased(_, button) input.release(button) end
function love.gamepadaxis(_, axis, value) input.axis(axis, value) end
