local T, fs = love.thread, love.filesystem

local function run(code, ...)
  local thread = T.newThread(code .. "\n")
  thread:start(...)
  thread:wait()
  return thread:getError() and thread:getError():match("[^\n]*")
end

local c = T.newChannel()
show("types", c:type(), c:typeOf("Object"), T.newThread("\n"):type(), T.newThread("\n"):typeOf("Threadable"))
show("empty", c:getCount(), c:pop(), c:peek(), c:demand(0), c:demand(-1), c:demand(0.01), c:hasRead(1))
show("ids", c:push("a"), c:push(false), c:push(nil), c:push(2.5), c:getCount())
show("order", c:peek(), c:pop(), c:hasRead(1), c:hasRead(2), c:demand(), c:pop(), c:getCount())
c:clear()
show("cleared", c:getCount(), c:hasRead(4), c:push(1))
show("supply", c:supply("late", 0.01), c:supply("later", -1), c:getCount())
c:clear()
show("named", T.getChannel("a") == T.getChannel("a"), T.getChannel("a") == T.getChannel("b"))
show("atomic", c:performAtomic(function(self, a, b) return self == c, self:push(a), self:pop(), b end, "x", "y"))
raises("atomic error", c.performAtomic, c, error)

local twice, loop = { 1 }, {}
loop.again = { loop }
raises("nothing", c.push, c)
raises("function", c.push, c, print)
raises("function in table", c.push, c, { { print } })
raises("cycle", c.push, c, loop)
local sent = setmetatable({ 1, 2, [9] = "z", deep = { a = twice, b = twice }, [true] = c }, { __index = twice })
c:push(sent)
twice[1] = 2
local got = c:pop()
show("table", got == sent, getmetatable(got), got[2], got[9], got.deep.a[1], got.deep.a == got.deep.b, got[true] == c)

local echo = T.newThread([[
  local from, to = ...
  to:push(select("#", ...))
  for value in from.demand, from do
    if value == "stop" then return end
    to:push({ value })
  end
]])
local back = T.newChannel()
show("before", echo:isRunning(), echo:getError(), echo:wait())
for round = 1, 2 do
  show("start", echo:start(c, back, nil, round), back:demand(), echo:isRunning())
  show("echo", c:supply(round), back:demand()[1], c:supply(echo), back:demand()[1] == echo)
  c:push("stop")
  echo:wait()
  show("after", echo:isRunning(), echo:getError())
end
raises("function argument", echo.start, echo, print)

show("modules", run([[
  local out = ...
  out:push(("%s %s %s %s %s %s"):format(
    type(love.thread), type(love.filesystem), type(love.data), type(love.timer), type(show), type(arg)))
  for _, name in ipairs { "timer", "math", "image", "sound", "audio", "event", "system" } do
    assert(require("love." .. name) == love[name], name)
  end
  local before = love.timer.getTime()
  love.timer.sleep(0.02)
  out:push(love.timer.getTime() - before > 0.015)]], c), c:pop(), c:pop())

local pixels, samples = love.image.newImageData(2, 2), love.sound.newSoundData(8, 8000, 16, 1)
local image = love.graphics.newImage(pixels)
show("objects", run([[
  require("love.image") require("love.sound") require("love.audio")
  local out, pixels, samples, bytes, image = ...
  pixels:setPixel(1, 1, 1, 0, 1, 1)
  samples:setSample(3, 1)
  local source = love.audio.newSource(samples)
  source:setVolume(0.5)
  out:push({ pixels, bytes:getString(), love.image.newImageData("data/palette.png"), source, image })
  pixels:release()]], c, pixels, samples, love.data.newByteData("abc"), image))
got = c:pop()
show("shared", got[1] == pixels, got[2], samples:getSample(3), pixels:getPixel(1, 1))
show("made there", got[3]:type(), love.graphics.newImage(got[3]):type(), got[4]:getVolume(), got[5] == image)
got[4]:setLooping(true)
got[4]:play()
show("paused", love.audio.pause()[1] == got[4])

fs.createDirectory("jobs")
fs.write("jobs/job.lua", "love.thread.getChannel('jobs'):push(require('jobs.part'))\nerror('done')")
fs.write("jobs/part.lua", "return 'part'")
love.event.clear()
for _, from in ipairs { "jobs/job.lua", fs.newFile("jobs/job.lua"), (fs.newFileData("jobs/job.lua")) } do
  local thread = T.newThread(from)
  thread:start()
  thread:wait()
  show("file", T.getChannel("jobs"):pop(), thread:getError():match("[^\n]*\n[^\n]*"))
  love.event.pump()
  for name, who, message in love.event.poll() do
    if name == "threaderror" then show(name, who == thread, message == thread:getError()) end
  end
end
show("one line", pcall(T.newThread, "print(1)") or "is a name")
show("syntax", run("x = = 1"):match("^string:1:"), run("\nerror('boom')"))

show("files", run([[love.filesystem.write("note", "hi") love.filesystem.mount("jobs", "there")]]), fs.read("note"))
show("mounted", fs.read("there/part.lua"))
show("nested", run([[local t = love.thread.newThread("(...):push('inner')\n") t:start(...) t:wait()]], c), c:demand())
run([[require("love.event").push("ping", 1, { "two" }, ...)]], c)
love.event.pump()
for name, a, b, channel in love.event.poll() do
  if name == "ping" then show(name, a, b[1], channel == c) end
end
