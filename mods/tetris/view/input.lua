-- Hands each key and pad button to the screen on top, or else makes a menu's command of it.
local controls = require "view.controls"
local navigator = require "view.navigator"

local input = {}

local REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.07
local DIRECTIONS = { left = true, right = true, up = true, down = true }
-- Menus are not rebindable, so that no choice of the player's can lock them out.
local COMMANDS = {
  keys = {
    left = "left", right = "right", up = "up", down = "down", tab = "tab",
    ["return"] = "return", kpenter = "return", escape = "back",
  },
  pad = {
    dpleft = "left", dpright = "right", dpup = "up", dpdown = "down", a = "return", b = "back",
    ["leftx-"] = "left", ["leftx+"] = "right", ["lefty-"] = "up", ["lefty+"] = "down",
  },
}

---@type { command: string, screen: string, wait: number }?
local repeating

---@param device hotdeck.Device
---@param name string
function input.press(device, name)
  local top, command = navigator.top(), COMMANDS[device][name]
  controls.device, repeating = device, nil
  if top.press and top.press(device, name, command) or not command then return end
  if command == "back" then return navigator.back() end
  if DIRECTIONS[command] then repeating = { command = command, screen = navigator.name(), wait = REPEAT_AFTER } end
  navigator.key(command)
end

---@param device hotdeck.Device
---@param name string
function input.release(device, name)
  controls.bindings:release(device, name)
  if repeating and repeating.command == COMMANDS[device][name] then repeating = nil end
end

---@param axis string
---@param value number
function input.lean(axis, value)
  local pressed, released = controls.bindings:lean(axis, value)
  if released then input.release("pad", released) end
  if pressed then input.press("pad", pressed) end
end

---The window has lost the keyboard or a pad, and will not hear what is let go.
function input.interrupt()
  local top = navigator.top()
  repeating = nil
  controls.bindings:clear()
  if top.interrupt then top.interrupt() end
end

---@param dt number
function input.update(dt)
  if not repeating or repeating.screen ~= navigator.name() then return end
  repeating.wait = repeating.wait - math.min(dt, REPEAT_EVERY) -- a stall is not a long press
  if repeating.wait > 0 then return end
  repeating.wait = REPEAT_EVERY
  navigator.key(repeating.command)
end

return input
