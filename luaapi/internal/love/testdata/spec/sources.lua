-- Source and love.audio. Nothing here depends on how long a sound has played.
local audio = love.audio

local function names(label, members)
  local found = {}
  for name in pairs(members) do
    if not name:find("^_") then found[#found + 1] = name end
  end
  table.sort(found)
  show(label, unpack(found))
end

local function fields(settings)
  return settings.type, settings.volume, settings.lowgain, settings.highgain
end

local mono = audio.newSource(love.sound.newSoundData(80000, 8000, 16, 1))
local stereo = audio.newSource(love.sound.newSoundData(80000, 8000, 16, 2))
names("module", audio)
names("methods", getmetatable(mono))

for _, case in ipairs {
  { "Volume", 0.3 }, { "Pitch", 0.7 }, { "VolumeLimits", 0.1, 0.9 }, { "Position", 1, 2 }, { "Position", 1, 2, 3.1 },
  { "Velocity", 4, 5, 6 }, { "Direction", 0, 1, 0 }, { "Cone", 1, 2 }, { "Cone", 0.5, 3, 0.2, 0.4 }, { "Rolloff", 2.5 },
  { "AttenuationDistances", 3, 40 }, { "AirAbsorption", 1.5 },
} do
  local get, set = "get" .. case[1], "set" .. case[1]
  show(get, mono[get](mono))
  mono[set](mono, unpack(case, 2))
  show(" set", mono[get](mono))
  -- LÖVE's clone loses the air absorption, and ours keeps it.
  if case[1] ~= "AirAbsorption" then show(" cloned", mono[get](mono:clone())) end
  raises(" in stereo", stereo[set], stereo, unpack(case, 2))
end
show("relative", mono:isRelative(), mono:setRelative(true), mono:isRelative())
raises("limits", mono.setVolumeLimits, mono, 0, 2)
raises("rolloff", mono.setRolloff, mono, -1)
raises("pitch", mono.setPitch, mono, 0 / 0)
raises("looping", mono.setLooping, mono)

for _, case in ipairs {
  { "Volume", 0.3 }, { "Position", 1, 2 }, { "Velocity", 1, 2, 3 }, { "Orientation", 1, 0, 0, 0, 0, 1 },
  { "DopplerScale", 2 }, { "DopplerScale", -1 }, { "DistanceModel", "linear" },
} do
  show("listener " .. case[1], audio["get" .. case[1]]())
  audio["set" .. case[1]](unpack(case, 2))
  show(" set", audio["get" .. case[1]]())
end

show("no filter", mono:getFilter())
show("lowpass", mono:setFilter { type = "lowpass", volume = 0.5, highgain = 0.25 }, fields(mono:getFilter()))
show("bandpass", mono:setFilter { type = "bandpass", lowgain = 0.1 }, fields(mono:clone():getFilter()))
show("cleared", mono:setFilter(), mono:getFilter())
raises("untyped filter", mono.setFilter, mono, { volume = 1 })
show("unknown effect", mono:setEffect("hall"), #mono:getActiveEffects(), #audio.getActiveEffects(), mono:getEffect("hall"))

stereo:seek(2.5)
show("seek", stereo:tell(), stereo:tell("samples"), stereo:isPlaying())
stereo:seek(4000, "samples")
show("seek samples", stereo:tell(), stereo:clone():tell())
raises("backwards", stereo.seek, stereo, -1)
raises("unit", stereo.tell, stereo, "frames")
show("together", audio.play(mono, stereo), audio.getActiveSourceCount())
audio.pause { mono }
show("one paused", mono:isPlaying(), stereo:isPlaying(), audio.getActiveSourceCount())
audio.stop(mono, stereo)
show("stopped", stereo:tell(), audio.getActiveSourceCount())
local started = 0
for _ = 1, 70 do started = started + (stereo:clone():play() and 1 or 0) end
show("at most", started)
audio.stop()

local music = audio.newSource("sounds/tones.ogg", "stream")
show("stream", music:getType(), music:clone():getType(), music:getDuration("samples"), music:getFreeBufferCount(), mono:getFreeBufferCount())
music:seek(0.25)
show("stream seek", music:tell())
show("from others", audio.newSource(love.sound.newDecoder("sounds/mono.ogg")):getType(),
  audio.newSource(love.sound.newDecoder("sounds/mono.ogg"), "static"):getDuration(),
  audio.newSource(love.filesystem.newFileData("sounds/mono.ogg"), "stream"):getType(),
  audio.newSource(love.filesystem.newFile("sounds/mono.ogg"), "static"):getType())
raises("queue from a file", audio.newSource, "sounds/mono.ogg", "queue")

local queue, piece = audio.newQueueableSource(8000, 16, 1, 3), love.sound.newSoundData(8000, 8000, 16, 1)
show("queue", queue:getType(), queue:getFreeBufferCount(), queue:getDuration(), audio.newQueueableSource(8000, 8, 2):getFreeBufferCount())
show("queued", queue:queue(piece), queue:queue(piece, 4000), queue:queue(piece, 2000, 8000), queue:queue(piece))
show("full", queue:getFreeBufferCount(), queue:getDuration(), queue:clone():getFreeBufferCount())
show("queue plays", queue:play(), queue:isPlaying())
queue:stop()
show("emptied", queue:getFreeBufferCount()) -- LÖVE's duration is stale here, and ours is 0
raises("other format", queue.queue, queue, love.sound.newSoundData(8))
raises("half a sample", queue.queue, queue, piece, 3)
raises("too much", queue.queue, queue, piece, 16002)
raises("not a queue", mono.queue, mono, piece)
raises("looped queue", queue.setLooping, queue, true)
raises("depth", audio.newQueueableSource, 8000, 24, 1)
