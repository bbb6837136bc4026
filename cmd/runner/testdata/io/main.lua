-- Run in an empty folder, luajit prints want.txt.
local function show(...)
  local words = { ... }
  for i = 1, select("#", ...) do
    local word = words[i]
    words[i] = io.type(word) or type(word) == "string" and ("%q"):format(word):gsub("\n", "n") or tostring(word)
  end
  print(table.concat(words, " "))
end

local function fails(fn)
  local ok, message = pcall(fn)
  print(ok, (message:gsub("^.-:%d+: ", "")))
end

local f = assert(io.open("a.txt", "w"))
show(f:write("one\r\n", 2, " ", 0.5, " 0x1F -3e2 x\n\n", "last"))
show(f:read())
show(f:seek(), f:flush(), f:setvbuf("no"), f:close())
show(f, tostring(f), io.type(42))
fails(function() f:read() end)
fails(function() f:close() end)

f = assert(io.open("a.txt", "rb"))
show(f:read())
show(f:read("*n", "*n", "*n", "*n", "*n", "*l"))
show(f:read("*L", "l", 0, 2))
show(f:seek("cur"), f:read(100))
show(f:read(0), f:read(1), f:read("*l"), f:read("*n"), f:read("*a"))
show(f:seek("end", -3), f:read("a"), f:seek("set"), f:read(3))
show(f:seek("set", -1))
show(f:write("x"))
fails(function() f:read("*x") end)
fails(function() f:seek("start") end)
fails(function() f.read(1) end)
for line in f:lines() do show(line) end
show(f, f:close())

f = assert(io.open("a.txt", "r+"))
show(f:read(1), f:seek(), f:write("NE"), f:seek(), f:read(2), f:seek("set"), f:read(3), f:close())
f = assert(io.open("a.txt", "a+"))
show(f:write("!"), f:seek("set"), f:read(3), f:seek("end", -2), f:read("*a"), f:close())
f = assert(io.open("b.txt", "w+"))
show(f:write(("x"):rep(10000), "\nend"), f:seek("set"), #f:read(), f:read(), f:close())
f = assert(io.open("b.txt", "a"))
show(f:write("more"), f:seek("end"), f:close())
for a, b in io.lines("a.txt", 2, "*l") do show(a, b) end

show(io.open("none.txt"))
show(io.open("none.txt", "r+"))
show(io.open("none/a.txt", "w"))
show((io.open("")))
show(io.open("a.txt", "q"))
show(io.open(".", "w"))
fails(function() io.lines("none.txt") end)
fails(function() io.input("none.txt") end)
fails(function() io.write({}) end)

show(io.output() == io.stdout, io.input() == io.stdin, io.write("to ", "stdout\n"), io.stdout:close())
io.output("c.lua")
io.write("return 1 + (x or 1), ...")
show(io.close(), io.output(io.stdout))
io.input("./c.lua")
show(io.read(6), io.read("*n"))
for line in io.lines() do show(line) end
show(dofile("c.lua"), loadfile("c.lua")(7))
show(loadfile("c.lua", "t", { x = 4 })())
show(loadfile("none.lua"))
show(loadfile("c.lua", "b"))
fails(function() dofile("none.lua") end)

show(os.rename("a.txt", "d.txt"), io.open("a.txt"))
show(os.rename("a.txt", "e.txt"))
show(os.rename("d.txt", "d.txt"), os.remove("d.txt"), os.remove("d.txt"))
for _ = 1, 500 do assert(io.open("c.lua")):read("*a") end
show(os.setlocale(), os.setlocale("C"), os.setlocale("xx_XX"))

local a, b = 1, 2
local function first() return a end
local function second() return b, a end
show(debug.upvalueid(first, 1) == debug.upvalueid(second, 2), debug.upvalueid(first, 1) == debug.upvalueid(second, 1))
debug.upvaluejoin(first, 1, second, 1)
show(debug.setupvalue(first, 1, 5), b, debug.getupvalue(second, 2))
local function locals(p, q)
  local r = p + q
  show(debug.getlocal(1, 3))
  show(debug.setlocal(1, 3, 9), r, debug.getlocal(locals, 2))
end
locals(1, 2)
show(collectgarbage("setpause", 100), collectgarbage("setpause", 200))
