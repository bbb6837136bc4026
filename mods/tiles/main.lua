-- The tile game's window. view/app.lua runs one screen at a time.
local app = require "view.app"
local play = require "view.play"
local progress = require "view.progress"
local rules = require "hotdeck.rules"
local sounds = require "view.sounds"
local welcome = require "view.welcome"

function love.load()
  love.graphics.setDefaultFilter("nearest")
  progress.open()
  sounds.start_music()
  if rules.from_command_line then
    app.show(play, { me = rules.open(), leave = welcome.show })
  else
    welcome.show()
  end
end

love.update, love.draw, love.reloaded = app.update, app.draw, app.reloaded
love.mousemoved, love.mousepressed, love.mousereleased = app.mousemoved, app.mousepressed, app.mousereleased
love.keypressed, love.textinput, love.wheelmoved = app.keypressed, app.textinput, app.wheelmoved
