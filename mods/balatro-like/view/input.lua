-- Turns keys, gamepad buttons and sticks into commands, so that no screen needs to know which the player holds.
local locale = require "hotdeck.locale"

local KEYS = {
  up = "up", down = "down", left = "left", right = "right", ["return"] = "confirm", kpenter = "confirm",
  escape = "back", space = "primary", d = "secondary", s = "sort", r = "run_info", v = "deck", p = "pause",
  q = "shift_left", e = "shift_right", pageup = "shift_left", pagedown = "shift_right",
}
local BUTTONS = {
  dpup = "up", dpdown = "down", dpleft = "left", dpright = "right", a = "confirm", b = "back", x = "primary",
  y = "secondary", leftshoulder = "shift_left", rightshoulder = "shift_right", back = "run_info", start = "pause",
}
local AXES = {
  leftx = { [-1] = "left", [1] = "right" }, lefty = { [-1] = "up", [1] = "down" },
  triggerleft = { [1] = "deck" }, triggerright = { [1] = "sort" },
}
local mark = locale.mark
local NAMES = { -- what to call each command's key and button
  up = { mark "Arrows", mark "D-pad" }, confirm = { mark "Enter", "A" }, back = { "Esc", "B" },
  primary = { mark "Space", "X" }, secondary = { "D", "Y" }, shift_left = { "Q / E", "LB / RB" }, sort = { "S", "RT" },
  run_info = { "R", "Select" }, deck = { "V", "LT" }, pause = { "P", "Start" },
}
local REPEATS = { up = true, down = true, left = true, right = true, backspace = true }
local FIRST_REPEAT, NEXT_REPEAT = 0.4, 0.09
local PUSHED, LET_GO = 0.6, 0.35 -- apart, so that a trembling stick counts once

local input = {
  device = "mouse", ---@type "mouse"|"keys"|"pad" the one last used
  ---Hears each press and repeat. A key may have no command, and a gamepad has no key.
  ---@type fun(command: string?, key: string?)
  listener = function() end,
}

local held ---@type { source: string, command: string?, key: string?, wait: number }?
local leaning = {} ---@type table<string, integer?> by axis

local function press(device, source, command, key)
  input.device = device
  held = REPEATS[command or key] and { source = source, command = command, key = key, wait = FIRST_REPEAT } or nil
  input.listener(command, key)
end

---@param key string
function input.key(key)
  press("keys", key, KEYS[key], key)
end

---@param button string
function input.button(button)
  if BUTTONS[button] then press("pad", button, BUTTONS[button]) end
end

---@param source? string a key, a button or an axis; by default whatever is held
function input.release(source)
  if held and (held.source == source or not source) then held = nil end
end

---@param axis string
---@param value number
function input.axis(axis, value)
  if leaning[axis] and value * leaning[axis] < LET_GO then
    leaning[axis] = nil
    input.release(axis)
  end
  local side = value < 0 and -1 or 1
  local command = AXES[axis] and AXES[axis][side]
  if command and not leaning[axis] and math.abs(value) >= PUSHED then
    leaning[axis] = side
    press("pad", axis, command)
  end
end

---The name of the key, or of the gamepad's button, that gives a command.
---@param command string
---@param device? string by default the one last used
---@return string
function input.name(command, device)
  return locale.text(NAMES[command][(device or input.device) == "pad" and 2 or 1])
end

---Repeats a direction that is held.
---@param dt number
function input.update(dt)
  if not held then return end
  held.wait = held.wait - dt
  if held.wait > 0 then return end
  held.wait = NEXT_REPEAT
  input.listener(held.command, held.key)
end

return input
