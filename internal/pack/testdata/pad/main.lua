-- A window of fixed size with four columns to tap. It prints what it hears and does.
local fs = love.filesystem
local tone, spinning

local function keep()
  assert(fs.createDirectory("slots") and fs.append("slots/taps", "x") and fs.write("gone", "") and fs.remove("gone"))
  print("kept " .. fs.read("slots/taps"))
  tone:play()
end

local function spin()
  spinning = love.thread.newThread("love.thread.getChannel('news'):push('spinning')\nwhile true do end")
  spinning:start()
  love.timer.sleep(0.01)
  print(love.thread.getChannel("news"):demand())
end

local function hang()
  print("hanging")
  while true do end
end

local columns = { keep, spin, hang, function() love.event.quit() end }

function love.load()
  local samples = love.sound.newSoundData(4410, 44100, 16, 1)
  for i = 0, 4409 do samples:setSample(i, math.sin(i * 2 * math.pi / 100) / 2) end
  tone = love.audio.newSource(samples)
  tone:setLooping(true)
  print(("found [%s] in [%s]"):format(fs.getInfo("slots/taps") and fs.read("slots/taps") or "", tostring(fs.getInfo("gone"))))
end

function love.touchpressed(_, x, y) print(("touch %d,%d of %dx%d"):format(x, y, love.graphics.getDimensions())) end
function love.mousepressed(x, y, button, is_touch) print(("mouse %d,%d %d %s"):format(x, y, button, is_touch)) end
function love.mousereleased(x) columns[math.floor(x / 50) + 1]() end

function love.draw()
  for i = 0, 3 do love.graphics.rectangle("line", i * 50 + 4, 4, 42, 92) end
end
