-- The music and the sound effects. The files come from tools/assets.
local progress = require "view.progress"

local sounds = {}

local MUSIC_VOLUME = 0.4

local sources = {}

local function source_of(name)
  sources[name] = sources[name] or love.audio.newSource("assets/sounds/" .. name .. ".wav", "static")
  return sources[name]
end

local function apply_volume() love.audio.setVolume(progress.is_muted() and 0 or 1) end

---@param name string
function sounds.play(name)
  local source = source_of(name)
  source:stop()
  source:play()
end

function sounds.start_music()
  apply_volume()
  local music = source_of("music")
  music:setLooping(true)
  music:setVolume(MUSIC_VOLUME)
  music:play()
end

function sounds.toggle_mute()
  progress.set_muted(not progress.is_muted())
  apply_volume()
end

return sounds
