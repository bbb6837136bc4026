-- The edges of what dispatch runs by itself.
local said = {}
local function say(...) for _, word in ipairs { ... } do said[#said + 1] = word end end
local function depth(n, ...) if n == 0 then return select("#", ...) end return (depth(n - 1, n, ...)) end
local function down(n) if n == 0 then return 0, "floor" end local m, word = down(n - 1) return math.max(m + 1, n), word end
for n = 5, 18 do say(depth(n), ":", down(n), " ") end
print(down(3000))

local function none() end
local function three(a, b) local c return a, b, c end
print(none(), (none()), three(1), three(1, 2, 3, 4))
local a, b, c, d = three(none())
print(a, b, c, d, select("#", three()), select("#", none()))

local t = { 10, 20, nil, 40, [0] = "zero", [1.5] = "half", [-1] = "minus" }
print(t[0], t[1], t[1.5], t[-1], t[3], t[5], t[0 / 0], t[2 ^ 53], t[1 / 0])
t[2.5], t[3], t[5] = "more", 30, 50
print(t[2], t[2.5], #t)

local keys = { x = 1, y = 2 }
for i = 1, 3 do
  keys.x = nil
  keys.x, keys[true] = i, i
end
local count = 0
for _ in pairs(keys) do count = count + 1 end
print(count, keys.x)

local writes = {}
local guarded = setmetatable({ 1, nil, 3, known = 1 }, { __newindex = function(_, key) writes[#writes + 1] = key end })
guarded[1], guarded.known = 5, 6
guarded[2] = 0
guarded[4] = 0
guarded.new = 0
print(guarded[1], guarded.known, table.concat(writes, " "))

local heir = { "first", name = "root", flag = false }
for _ = 1, 12 do
  heir = setmetatable({}, { __index = heir })
  say(heir.name, heir[1], tostring(heir.flag), tostring(heir.other), tostring(heir[2]), " ")
end
local asks = setmetatable({}, { __index = setmetatable({}, { __index = function(_, key) return key end }) })
print(asks.name, asks[7])

local alike = { __eq = function() return true end }
local x, y, nan = setmetatable({}, alike), setmetatable({}, alike), 0 / 0
print(x == y, x ~= y, x == {}, x == 1, nan == nan, nan < 1, nan >= 1, "1" == 1, print == print, false == nil)

for _, step in ipairs { 1, -1, 0.5, 1000 } do
  for i = 1023, 1023 + 2 * step, step do say(i, " ") end
end
print(-7 % 3, 7 % -3, 5.5 % 2, "7" % 4)

local readers = {}
for i = 1, 3 do
  local own = i
  readers[i] = function() own = own + 10 return own end
  if i == 2 then break end
end
print(readers[1](), readers[2](), readers[1]())
print(table.concat(said))
