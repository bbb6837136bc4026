for _, name in ipairs { "tones.ogg", "mono.ogg", "tones.mp3", "mono.mp3" } do
  local data = love.sound.newSoundData("sounds/" .. name)
  show(name, data:getSampleRate(), data:getChannelCount(), data:getBitDepth(), data:getSampleCount())
  for i = 5000, 5003 do
    show("sample", ("%.2f"):format(data:getSample(i)))
  end
  for _, kind in ipairs { "static", "stream" } do
    local source = love.audio.newSource("sounds/" .. name, kind)
    show("source", source:getType(), source:getChannelCount(), ("%.1f"):format(source:getDuration()))
  end
  love.filesystem.write("cut-" .. name, love.filesystem.read("sounds/" .. name), 20)
  raises("cut short", love.sound.newSoundData, "cut-" .. name)
end
