-- Sound effects by name, from the mod's assets/sounds. See docs/ui.md.
---@class hotdeck.sound
local sound = {}

local FOLDER, EXTENSIONS = "assets/sounds/", { ".wav", ".ogg", ".mp3" }

---@type table<string, love.Source?>
local sources = {}

local function path_of(name)
  for _, extension in ipairs(EXTENSIONS) do
    if love.filesystem.getInfo(FOLDER .. name .. extension) then return FOLDER .. name .. extension end
  end
  return FOLDER .. name .. EXTENSIONS[1] -- for newSource to say that it is missing
end

---The one source of a name, which is read at its first use.
---@param name string a file's, less its extension
---@return love.Source
function sound.source(name)
  local source = sources[name] or love.audio.newSource(path_of(name), "static")
  sources[name] = source
  return source
end

---Plays a sound from its start, cutting it off if it is playing.
---@param name string
---@param volume? number from 0 to 1, which is the default
---@param semitones? number above its own pitch
function sound.play(name, volume, semitones)
  local source = sound.source(name)
  source:stop()
  source:setVolume(volume or 1)
  source:setPitch(2 ^ ((semitones or 0) / 12))
  source:play()
end

return sound
