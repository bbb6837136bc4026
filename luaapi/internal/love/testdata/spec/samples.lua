-- SoundData and Decoder.
local sound = love.sound

local function names(label, members)
  local found = {}
  for name in pairs(members) do
    if not name:find("^_") then found[#found + 1] = name end
  end
  table.sort(found)
  show(label, unpack(found))
end

local function describe(label, it) show(label, it:getSampleRate(), it:getBitDepth(), it:getChannelCount(), it:getDuration()) end

names("module", sound)
names("data", getmetatable(sound.newSoundData(1)))
names("decoder", getmetatable(sound.newDecoder("data/beep.wav")))

for _, bits in ipairs { 8, 16 } do
  local data = sound.newSoundData(3, 8000, bits, 2)
  describe("made", data)
  for i, level in ipairs { 1, -1, 0.3, -0.3, 0.001 } do data:setSample(i - 1, level) end
  local copy = data:clone()
  data:setSample(2, 2, 0.5)
  copy:setSample(0, 0)
  for _, it in ipairs { data, copy } do
    show("bytes", it:getSize(), love.data.encode("string", "hex", it:getString()), it:getSample(2), it:getSample(1, 2))
  end
  show("as Data", data:typeOf("Data"), love.data.encode("string", "hex", data), love.data.newByteData(data):getSize())
  raises("channel", data.getSample, data, 0, 3)
end
describe("defaults", sound.newSoundData(441))
raises("depth", sound.newSoundData, 1, 8000, 24)

local first = sound.newSoundData("data/beep.wav")
first:setSample(1, -1)
show("loaded twice", first:getSample(1), sound.newSoundData("data/beep.wav"):getSample(1))

for _, name in ipairs { "tones.ogg", "mono.ogg", "22050.mp3" } do
  local decoder = sound.newDecoder("sounds/" .. name, 4096)
  local total = 0
  for piece in decoder.decode, decoder do total = total + piece:getSampleCount() end
  show(name, decoder:getSampleRate(), decoder:getChannelCount(), total, decoder:decode())
  decoder:seek(0.2)
  local piece = decoder:decode()
  show(" sought", piece:getSampleCount(), ("%.2f %.2f"):format(piece:getSample(100), piece:getSample(207)))
  show(" the rest", sound.newSoundData(decoder):getSampleCount(), sound.newSoundData(decoder:clone()):getSampleCount())
  raises(" backwards", decoder.seek, decoder, -1)
end
describe("decoder", sound.newDecoder("sounds/tones.ogg"))
show("default piece", sound.newDecoder("sounds/tones.ogg"):decode():getSize())
