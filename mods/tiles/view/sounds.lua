-- The music and the sound effects. The files come from tools/assets.
local progress = require "view.progress"
local sound = require "hotdeck.sound"

local sounds = { play = sound.play }

local MUSIC_VOLUME = 0.4

local function apply_volume() love.audio.setVolume(progress.is_muted() and 0 or 1) end

function sounds.start_music()
  apply_volume()
  local music = sound.source("music")
  music:setLooping(true)
  music:setVolume(MUSIC_VOLUME)
  music:play()
end

function sounds.toggle_mute()
  progress.set_muted(not progress.is_muted())
  apply_volume()
end

return sounds
