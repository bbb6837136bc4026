-- What the player can do, with the keys and pad buttons that do it at first.
local Bindings = require "hotdeck.bindings"
local settings = require "view.settings"

local controls = {
  device = "keys", ---@type hotdeck.Device the one last used
  list = {
    { name = "left", label = "Move left", keys = { "left" }, pad = { "dpleft", "leftx-" } },
    { name = "right", label = "Move right", keys = { "right" }, pad = { "dpright", "leftx+" } },
    { name = "soft", label = "Soft drop", keys = { "down" }, pad = { "dpdown", "lefty+" } },
    { name = "hard", label = "Hard drop", keys = { "space" }, pad = { "dpup", "y" } },
    { name = "cw", label = "Turn right", keys = { "up", "x" }, pad = { "b" } },
    { name = "ccw", label = "Turn left", keys = { "z", "lctrl" }, pad = { "a", "x" } },
    { name = "hold", label = "Hold", keys = { "c", "lshift" }, pad = { "leftshoulder", "rightshoulder" } },
    { name = "pause", label = "Pause", keys = { "p" }, pad = { "start" } },
  },
}

controls.bindings = Bindings.new(controls.list, settings.kept.bindings)

local NAMES = {
  lctrl = "Left Ctrl", rctrl = "Right Ctrl", lshift = "Left Shift", rshift = "Right Shift", lalt = "Left Alt",
  ralt = "Right Alt", ["return"] = "Enter", kpenter = "Keypad Enter",
  dpleft = "D-pad left", dpright = "D-pad right", dpup = "D-pad up", dpdown = "D-pad down",
  leftshoulder = "LB", rightshoulder = "RB", ["triggerleft+"] = "LT", ["triggerright+"] = "RT",
  leftstick = "L stick click", rightstick = "R stick click",
  ["leftx-"] = "L stick left", ["leftx+"] = "L stick right", ["lefty-"] = "L stick up", ["lefty+"] = "L stick down",
  ["rightx-"] = "R stick left", ["rightx+"] = "R stick right", ["righty-"] = "R stick up", ["righty+"] = "R stick down",
}

---A key or button as the player knows it.
---@param input? string
---@return string
function controls.spell(input)
  if not input then return "-" end
  return NAMES[input] or (input:gsub("^kp", "Keypad "):gsub("^[a-z]", string.upper))
end

---@param name string
---@return string?
function controls.label(name)
  for _, control in ipairs(controls.list) do
    if control.name == name then return control.label end
  end
end

return controls
