-- What the profile keeps between runs.
local profile = require "hotdeck.profile"

local settings = {
  ---For das, arr and level, -1 leaves it to the ruleset.
  NUMBERS = {
    das = { min = -1, max = 30, default = -1 },
    arr = { min = -1, max = 10, default = -1 },
    level = { min = -1, max = math.huge, default = -1 },
    music = { min = 0, max = 100, default = 60 },
    effects = { min = 0, max = 100, default = 80 },
  },
}

settings.kept = profile.open { options = { ghost = true, fullscreen = false }, bindings = {}, games = {} }

---@param name string
---@return any
function settings.get(name)
  return settings.kept.options[name]
end

---One of NUMBERS, within its range whatever the file says.
---@param name string
---@return integer
function settings.number(name)
  local range, value = settings.NUMBERS[name], tonumber(settings.get(name))
  return math.floor(math.max(range.min, math.min(range.max, value or range.default)))
end

---@param name string
---@param value any
function settings.set(name, value)
  settings.kept.options[name] = value
  profile.save()
end

---@param on boolean
function settings.set_fullscreen(on)
  settings.set("fullscreen", on)
  love.window.setFullscreen(on)
end

return settings
