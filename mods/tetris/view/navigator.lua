-- Where the player is: a scene, with a stack of dialogs on it. Each is a file in view/screens.
local Viewport = require "hotdeck.ui.viewport"
local look = require "view.look"
local sound = require "view.sound"
local ui = require "hotdeck.ui"

---@class tetris.Screen
---@field enter? fun(...) gets the further arguments of go or open
---@field build? fun(): hotdeck.ui.Node its buttons
---@field place? hotdeck.ui.Place the middle of the window by default
---@field unveiled? boolean a dialog that leaves the scene as bright as it was
---@field focus? string the button that has the focus at first
---@field press? fun(device: hotdeck.Device, input: string, command: string?): boolean? true keeps it from the buttons
---@field back? fun() what escape does, in place of closing it
---@field interrupt? fun() the window has lost the keyboard or a pad
---@field update? fun(dt: number) while it is on top
---@field animate? fun(dt: number) a scene's, which goes on under a dialog
---@field draw? fun() a scene's

local MIDDLE = { x = look.WIDTH / 2, y = look.HEIGHT / 2, anchor = { 0.5, 0.5 } }
local SLIDE, SLIDE_RATE = 24, 18

local navigator = { ui = ui.screen { width = look.WIDTH, height = look.HEIGHT, theme = look.theme } }

---@type { name: string, focus: string? }[]
local stack = {}
local layer

---@return tetris.Screen
local function screen_at(index)
  return require("view.screens." .. stack[index].name)
end

---@return tetris.Screen
function navigator.top() return screen_at(#stack) end

---@return string
function navigator.name() return stack[#stack].name end

---Builds the buttons again, after a change in what they show.
---@param focus? string
function navigator.refresh(focus)
  local top, entry = navigator.top(), stack[#stack]
  entry.focus = focus or entry.focus
  if not top.build then return navigator.ui:hide("top") end
  layer = navigator.ui:show("top", top.build(), top.place or MIDDLE)
  navigator.ui:focus(entry.focus)
end

---Opens a dialog.
---@param name string
---@param ... any for its `enter`
function navigator.open(name, ...)
  stack[#stack + 1] = { name = name }
  local top = navigator.top()
  if top.enter then top.enter(...) end
  navigator.refresh(top.focus)
  if #stack > 1 then layer.dy = SLIDE end
end

---Changes the scene, and closes every dialog.
---@param name string
---@param ... any for its `enter`
function navigator.go(name, ...)
  stack = {}
  navigator.open(name, ...)
end

function navigator.close()
  if #stack == 1 then return end
  table.remove(stack)
  navigator.refresh()
end

function navigator.back()
  (navigator.top().back or navigator.close)()
end

---@param key string as hotdeck.ui takes them
function navigator.key(key)
  local entry, before = stack[#stack], navigator.ui.focused
  if not before then return end
  navigator.ui:keypressed(key, love.keyboard.isDown("lshift", "rshift"))
  if key == "return" then return sound.play("turn") end
  entry.focus = navigator.ui.focused.id
  sound.play("move")
end

---The focus follows the pointer, and stays where it was when that leaves, so that keys and mouse can take turns.
---@param event "mousemoved"|"mousepressed"|"mousereleased"
---@param x number in the window
---@param y number
function navigator.point(event, x, y)
  local screen = navigator.ui
  screen[event](screen, look.viewport:to_design(x, y))
  local entry, over = stack[#stack], not screen.focused and screen.hovered
  if event == "mousepressed" and screen.pressed then sound.play("turn") end
  if over and over.enabled and over.focusable ~= false then entry.focus = over.id end
  if not screen.focused then screen:focus(entry.focus) end
end

---@param dt number
function navigator.update(dt)
  local top = navigator.top()
  if top.update then top.update(dt) end
  screen_at(1).animate(dt)
  if layer then layer.dy = math.floor(layer.dy * math.max(0, 1 - SLIDE_RATE * dt)) end
  navigator.ui:update()
end

function navigator.draw()
  love.graphics.push()
  look.viewport:apply()
  screen_at(1).draw()
  if #stack > 1 and not navigator.top().unveiled then
    look.ink(look.night, 0.66)
    Viewport.cover()
  end
  navigator.ui:draw()
  love.graphics.pop()
end

return navigator
