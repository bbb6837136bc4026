-- A slow trio for the small hours, improvised from three samples over a round of chords.
local assets = require "view.assets"
local profile = require "view.profile"

local music = {}

local BEAT, SWING = 60 / 76, 0.64 -- seconds, and the share of them before the off-beat
local VOLUME = 0.3
-- A bar each, in semitones from A: where the bass starts, and the notes above it.
local CHORDS = {
  { 0, { 3, 7, 10, 14 } }, { 5, { 3, 7, 8, 12 } }, { -2, { 2, 5, 8, 12 } }, { 3, { 2, 5, 7, 10 } },
  { -4, { 0, 3, 7, 10 } }, { 2, { 0, 5, 8, 12 } }, { -5, { -1, 2, 5, 8 } }, { 0, { -2, 0, 3, 7 } },
}
local random = love.math.newRandomGenerator(12)
local step, wait = 0, 1 -- eight steps make a bar

local function sound(instrument, semitones, volume)
  assets.play(instrument, 2 ^ (semitones / 12), volume * VOLUME)
end

local function play_step()
  local bar, place = math.floor(step / 8), step % 8
  local root, notes = unpack(CHORDS[bar % #CHORDS + 1])
  if place == 0 then
    sound("bass", root, 1)
    sound("vibes", notes[1] - 12, 0.35)
  elseif place == 4 then
    sound("bass", notes[2] - 12, 0.7)
  elseif place == 7 then
    sound("bass", CHORDS[(bar + 1) % #CHORDS + 1][1] - 1, 0.5)
  end
  if place % 4 >= 2 then sound("brush", 0, place % 2 == 0 and 0.4 or 0.2) end
  if random:random() < 0.4 then sound("vibes", notes[random:random(#notes)], 0.25 + 0.2 * random:random()) end
end

---@param dt number
function music.update(dt)
  if not profile.options.music then return end
  wait = wait - dt
  if wait > 0 then return end
  play_step()
  wait, step = wait + BEAT * (step % 2 == 0 and SWING or 1 - SWING), step + 1
end

return music
