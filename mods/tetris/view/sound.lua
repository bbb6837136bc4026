-- The effects and the tune, at the player's volumes. The files come from tools/assets.
local effects = require "hotdeck.sound"
local settings = require "view.settings"

local sound = {}

local TUNE_VOLUME, FADE_RATE = 0.6, 4

local tune, presence = love.audio.newSource("assets/sounds/tune.wav", "static"), 0
tune:setLooping(true)

---@param name string
---@param semitones? number above its own pitch
function sound.play(name, semitones)
  effects.play(name, settings.number("effects") / 100, semitones)
end

---Keeps the tune going.
---@param dt number
---@param wanted number how loud it should become, from 0 to 1
function sound.update(dt, wanted)
  presence = presence + (wanted - presence) * math.min(1, FADE_RATE * dt)
  tune:setVolume(TUNE_VOLUME * presence * settings.number("music") / 100)
  if not tune:isPlaying() then tune:play() end
end

return sound
