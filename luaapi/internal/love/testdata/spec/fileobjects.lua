local fs = love.filesystem
local f = fs.newFile("log.txt")
show("closed", f:type(), f:getFilename(), f:getExtension(), f:getMode(), f:isOpen(), f:close(), f:isEOF(), f:tell())
show("closed", f:write("x"))
show("missing", f:open("r"))
show("missing", fs.newFile("none.txt", "r"))
show("missing", fs.newFileData("none.txt"))
show("buffer", f:setBuffer("full", 64), f:getBuffer())
show("write", f:open("w"), f:open("r"), f:write("one\r\ntwo\nthree!", 14), f:tell(), f:seek(1), f:write("N"), f:flush())
show("write", f:read())
show("close", f:close(), f:getSize(), f:read(2))
show("append", f:open("a"), f:write(love.data.newByteData("\nfour")), f:tell(), f:getMode(), f:close())
show("read", f:open("r"), f:read(3), f:tell(), f:isEOF(), f:seek(15), f:read("data"):getString(), f:isEOF(), f:read())
show("at end", f:lines()() == nil, f:isOpen())
f:open("r")
f:seek(5)
for line in f:lines() do show("line", line) end
show("after lines", f:isOpen(), f:seek(0))

local data = fs.newFileData("return ...", "dir/made.lua")
show(data:type(), data:typeOf("Data"), data:getFilename(), data:getExtension(), data:getSize(),
  data:clone():getString())
show("data", fs.write("made.lua", data), fs.append("made.lua", data, 3), fs.read("data", "made.lua", 12):getString())
show("data", fs.newFileData("log.txt"):getSize(), fs.newFileData(f):getFilename())
show("old", fs.exists("data"), fs.isFile("data"), fs.isDirectory("data"), fs.isFile("log.txt"), fs.isSymlink("log.txt"))
show("old", fs.exists("none"), fs.getSize("log.txt"), fs.getLastModified("log.txt") > 1e9, fs.getSize("none"))
show("old", fs.getLastModified("none"))
show("real", fs.getRealDirectory("log.txt") == fs.getSaveDirectory(), fs.getRealDirectory("main.lua") == fs.getSource())
show("real", fs.getRealDirectory("none"))
show("settings", fs.getCRequirePath(), fs.areSymlinksEnabled(), fs.getUserDirectory():sub(-1))

-- A zip that holds log.txt.
local zip = love.data.decode("string", "base64", table.concat {
  "UEsDBBQAAAAAAJM8mV1XaMLiBgAAAAYAAAAHAAAAbG9nLnR4dHppcHBlZFBLAQIUAxQAAAAAAJM8mV1XaMLiBgAAAAYAAAAHAAAA",
  "AAAAAAAAAACAAQAAAABsb2cudHh0UEsFBgAAAAABAAEANQAAACsAAAAAAA==",
})
fs.write("pack.zip", zip)
show("refused", fs.mount("none.zip", "x"), fs.mount("log.txt", "x"), fs.mount("../spec", "x"), fs.unmount("pack.zip"))
show("mount", fs.mount("pack.zip", "mods/a"), fs.getDirectoryItems("mods")[1], fs.read("mods/a/log.txt"))
show("mount", fs.getInfo("mods/a").type, fs.getRealDirectory("mods/a/log.txt") == fs.getSaveDirectory() .. "/pack.zip")
show("unmount", fs.unmount("pack.zip"), fs.getInfo("mods"))
show("first", fs.mount("pack.zip", ""), fs.read("log.txt", 3), fs.unmount("pack.zip"))
show("last", fs.mount("pack.zip", "/", true), fs.read("log.txt", 3), fs.unmount("pack.zip"))
local held = fs.newFileData(zip, "held.zip")
show("memory", fs.mount(held, "m"), fs.read("m/log.txt"), fs.unmount(held), fs.getInfo("m"))
fs.createDirectory("extra")
fs.write("extra/a.txt", "in a folder")
show("folder", fs.mount("extra", "e"), fs.read("e/a.txt"))

local picture = fs.newFileData("data/palette.png")
show("assets", love.image.newImageData(picture):getWidth(),
  love.graphics.newImage(fs.newFile("data/grey.jpg")):getWidth())
show("assets", love.audio.newSource(fs.newFileData("data/beep.wav"), "static"):getChannelCount())
raises("assets", love.graphics.newImage, data)
