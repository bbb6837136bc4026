-- The window of Midnight Ante. It knows no rules: it draws the match's view, animates its events and sends actions.
local board = require "view.board"
local commands = require "view.commands"
local director = require "view.director"
local effects = require "view.effects"
local palette = require "view.palette"
local panels = require "view.panels"
local pointer = require "view.pointer"
local rules = require "hotdeck.rules"
local run = require "view.run"
local screen = require "view.screen"
local stage = require "view.stage"

local LONGEST_STEP = 0.1 -- after a stall, animations carry on rather than jump

function love.load()
  love.graphics.setBackgroundColor(palette.night)
  stage.resize(love.graphics.getDimensions())
  commands.new_run()
  love.update(0)
end

function love.resize(width, height)
  stage.resize(width, height)
  run.stale = true
end

function love.update(dt)
  dt = math.min(dt, LONGEST_STEP)
  director.update(dt)
  rules.own_prompts = run.busy or run.shows_prompt(run.me:view())
  panels.update(dt)
  stage.update(dt)
  board.update(dt)
  effects.update(dt)
  pointer.update()
  screen:update()
end

function love.draw()
  stage.draw(run.progress(), run.mood())
  screen:draw()
  love.graphics.setScissor()
end

function love.mousemoved(x, y)
  pointer.moved(stage.to_design(x, y))
end

function love.mousepressed(x, y, button)
  if button == 1 then pointer.pressed(stage.to_design(x, y)) end
  if button == 2 then commands.back() end
end

function love.mousereleased(x, y, button)
  if button == 1 then pointer.released(stage.to_design(x, y)) end
end

function love.keypressed(key)
  if not screen:keypressed(key, love.keyboard.isDown("lshift", "rshift")) then commands.shortcut(key) end
end
