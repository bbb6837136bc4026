-- The sound effects in assets/sounds, which tools/assets makes.
local sound = {}

local sources = {}

---@param name string
function sound.play(name)
  sources[name] = sources[name] or love.audio.newSource("assets/sounds/" .. name .. ".wav", "static")
  sources[name]:stop()
  sources[name]:play()
end

return sound
