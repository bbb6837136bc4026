local fs = love.filesystem
fs.createDirectory("a/b")
fs.createDirectory("pack")
fs.write("a/b/m.lua", "RUNS = (RUNS or 0) + 1 return ... .. ' ' .. debug.getinfo(1, 'S').source")
fs.write("pack/init.lua", "return ...")
fs.write("marked.lua", "\239\187\191return 'bom'")
fs.write("script.lua", "#!/usr/bin/env love\nreturn debug.getinfo(1, 'l').currentline")
show("path", fs.getRequirePath())
for _, name in ipairs { "a.b.m", "a/b/m", "a/b.m", "./a/b/m", "a//b/m", "a.b.m" } do
  show(name, require(name):match("%S+"), RUNS)
end
show("chunk", require("a.b.m"))
raises("extension", require, "a.b.m.lua")
raises("case", require, "A.b.m")
show("loaded", require("pack"), require("marked"), require("script"))

show("full folder", fs.remove("a"), fs.remove("main.lua"), fs.getInfo("main.lua").type)
love.setDeprecationOutput(false)
show("deprecated", fs.exists("a"), fs.isFile("a"), fs.isDirectory("a"), fs.isFile("main.lua"), fs.exists("none"))
show("missing", fs.newFile("none", "r"))
show("modtime", type(fs.getInfo("marked.lua").modtime))

fs.write("conf.lua", "saved")
for _, last in ipairs { true, false } do
  fs.setIdentity(fs.getIdentity(), last)
  show("save folder last", last, fs.read("conf.lua") == "saved", (fs.read("pack/init.lua")))
end
fs.remove("conf.lua")

raises("setSource", fs.setSource, "a")
raises("init", fs.init, "love")
fs.setFused(true)
show("fused", fs.isFused(), fs.mount(fs.getSourceBaseDirectory(), "base"))

local saved = fs.getSaveDirectory()
show("searchpath", package.searchpath("a.b.m", "?.x;" .. saved .. "/?.lua") == saved .. "/a/b/m.lua")
show("searchpath", package.searchpath("no.such", ";./?.lua;;?/?"))
show("searchpath", package.searchpath("no.such", "?", ""))
show("searchpath", package.searchpath("no_such.x", "?", "_", "-"))
