-- Runs one screen at a time, with a hotdeck.ui screen above it. Every place is in design pixels, 450 by 800.
local display = require "view.display"
local meadow = require "view.meadow"
local theme = require "view.theme"
local ui = require "hotdeck.ui"

---A screen has whichever of these it needs. It hears only the presses, keys and text that app.ui has not taken.
---@class tiles.Screen
---@field enter? fun(...) gets the arguments of app.show, and fills app.ui
---@field horizon? number where the meadow's hills begin; at the top by default
---@field update? fun(dt: number)
---@field draw? fun() above the meadow, and below app.ui
---@field draw_over? fun() above app.ui
---@field mousemoved? fun(x: number, y: number)
---@field mousepressed? fun(x: number, y: number, button: integer)
---@field mousereleased? fun(x: number, y: number, button: integer)
---@field wheelmoved? fun(x: number, y: number)
---@field keypressed? fun(key: string)
---@field textinput? fun(text: string)
---@field reloaded? fun() a file has been saved, perhaps a level

---@class tiles.App
---@field screen tiles.Screen
---@field ui hotdeck.ui.Screen new and empty for each screen
local app = {}

local pointer = {}

local function tell(name, ...)
  local handler = app.screen[name]
  if handler then handler(...) end
end

---@param screen tiles.Screen
---@param ... any for its `enter`
function app.show(screen, ...)
  app.screen, app.ui = screen, ui.screen { width = display.WIDTH, height = display.HEIGHT, theme = theme }
  if pointer.x then app.ui:mousemoved(pointer.x, pointer.y) end
  tell("enter", ...)
end

---@param dt number
function app.update(dt)
  meadow.update(dt)
  tell("update", dt)
  app.ui:update()
end

local function paint()
  meadow.draw(app.screen.horizon)
  tell("draw")
  app.ui:draw()
  love.graphics.setColor(1, 1, 1)
  tell("draw_over")
end

function app.draw() display.draw(paint) end

function app.mousemoved(x, y)
  pointer.x, pointer.y = display.to_design(x, y)
  app.ui:mousemoved(pointer.x, pointer.y)
  tell("mousemoved", pointer.x, pointer.y)
end

function app.mousepressed(x, y, button)
  app.mousemoved(x, y)
  if button == 1 then app.ui:mousepressed(pointer.x, pointer.y) end
  if not app.ui.covered then tell("mousepressed", pointer.x, pointer.y, button) end
end

function app.mousereleased(x, y, button)
  x, y = display.to_design(x, y)
  tell("mousereleased", x, y, button)
  if button == 1 then app.ui:mousereleased(x, y) end
end

function app.keypressed(key)
  if not app.ui:keypressed(key, love.keyboard.isDown("lshift", "rshift")) then tell("keypressed", key) end
end

function app.textinput(text)
  if not app.ui:textinput(text) then tell("textinput", text) end
end

function app.wheelmoved(x, y) tell("wheelmoved", x, y) end

function app.reloaded() tell("reloaded") end

return app
