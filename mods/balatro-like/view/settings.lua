-- Puts the profile's options into effect. The table reads `speed`, `preview` and `motion` for itself.
local locale = require "hotdeck.locale"
local play = require "view.play"
local profile = require "view.profile"
local store = require "hotdeck.profile"

local settings = {}

function settings.apply()
  local options = profile.options
  love.audio.setVolume(options.volume)
  locale.set(options.language)
  if options.fullscreen ~= love.window.getFullscreen() then love.window.setFullscreen(options.fullscreen) end
  play.refresh()
end

---@param option string
---@param value any
function settings.set(option, value)
  profile.options[option] = value
  settings.apply()
  store.save()
end

return settings
