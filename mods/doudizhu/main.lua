-- The window of Dou Dizhu. It hands LÖVE's callbacks to the title or to the table.
local kit = require "view.kit"
local look = require "view.look"
local pace = require "view.pace"
local play = require "view.play"
local room = require "view.room"
local rules = require "hotdeck.rules"
local session = require "view.session"
local settings = require "view.settings"
local title = require "view.title"

local LONGEST_STEP = 0.1 -- after a stall, animations carry on rather than jump

local function scene() return session.me and play or title end

function love.load()
  settings.apply()
  pace.hold()
  if rules.from_command_line then play.start() end
end

function love.update(dt)
  scene().update(math.min(dt, LONGEST_STEP))
  kit.update(scene().layers)
end

function love.draw()
  look.viewport:fit(love.graphics.getDimensions())
  room.draw()
  love.graphics.push()
  look.viewport:apply()
  scene().draw()
  kit.screen:draw()
  love.graphics.pop()
end

function love.reloaded() kit.refresh() end

function love.keypressed(key)
  if key == "l" then
    settings.step_language()
  elseif key == "m" then
    settings.toggle_sound()
  elseif key == "f11" then
    love.window.setFullscreen(not love.window.getFullscreen())
  else
    scene().keypressed(key)
  end
end

function love.mousemoved(x, y)
  x, y = look.viewport:to_design(x, y)
  kit.screen:mousemoved(x, y)
  if session.me then play.mousemoved(x) end
end

function love.mousepressed(x, y, button)
  x, y = look.viewport:to_design(x, y)
  if button == 1 and kit.screen:mousepressed(x, y) then return end
  if session.me then play.mousepressed(x, y, button) end
end

function love.mousereleased(x, y, button)
  if button ~= 1 then return end
  x, y = look.viewport:to_design(x, y)
  kit.screen:mousereleased(x, y)
  if session.me then play.mousereleased(x) end
end
