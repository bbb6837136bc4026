local function mt(methods) return setmetatable({}, methods) end
local yes = function() return 1 end
local order = { __lt = function(a, b) print("lt", type(a), type(b)) return nil end }
local proxy = newproxy(true)
getmetatable(proxy).__len = function() return 4 end
local callable = mt { __call = function(_, ...) return ... end }
for i, f in ipairs {
  function() return mt { __eq = yes } == mt { __eq = yes }, mt { __eq = yes } == {}, mt { __eq = yes } == 1 end,
  function() return mt(order) <= mt(order), mt(order) > mt(order) end,
  function() return mt(order) < 1 end,
  function() return mt(order) < {} end,
  function() return #proxy, type(proxy), getmetatable(newproxy(proxy)) == getmetatable(proxy) end,
  function() return 5 .. mt { __concat = callable } end,
  function() return mt { __index = "text" }.len == string.len end,
  function() return pcall(callable, 1, 2) end,
  function() for k in callable, 1, 2 do return k end end,
  function() return getmetatable(mt { __metatable = false }), pcall(setmetatable, mt { __metatable = 1 }, {}) end,
  function() local t = {} mt { __newindex = t }.x = 1 return t.x end,
  function() return unpack(mt { __index = yes }, 1, 2) end,
  function() return ("a"):gsub("a", mt { __index = yes }) end,
  function() return tostring(mt { __tostring = function() return "own" end }), ("%5s|"):format(mt { __tostring = yes }) end,
  function() return "a" < "B", "a\0b" < "a\0c", "" < "a", "é" > "z" end,
  function() return 2 ^ 0.5, 10 ^ 25 == 1e25, 10 ^ -5 == 1e-5, (-8) ^ (1 / 3), 0 ^ 0, 1.1 ^ 100, 10 ^ 308, 1.5 ^ 20.5 end,
  function() return math.exp(1), math.sin(math.pi), math.cos(math.pi / 2), math.tan(1), math.atan(1, 2), math.ceil(-0.8) end,
  function() return error(nil) end,
  function() error(12) end,
  function() error("x", 0) end,
  function() assert(false, 12) end,
  function() assert(nil, nil) end,
  function() assert() end,
  function() return select(2, pcall(error)), pcall(pcall) end,
  function() return type(gcinfo()), rawlen, table.unpack, table.pack end,
  function() local t = { 1, 2, 3 } table.insert(t, 7, 7) table.insert(t, nil) return t[7], t[4] end,
  function() local old = tostring tostring = function() return "x" end print(1, {}) tostring = old end,
  function() return getfenv(print) == _G, getfenv(0) == _G, loadstring("return ...")(1, nil) end,
  function() return rawequal("a", "a"), rawget({ 5 }, 1), rawget({ [0] = 5 }, 0), next({}), type(next) end,
  function() return ("x"):rep(0 / 0), ("abc"):sub(-2.7), ("abc"):byte(10), tostring(0 / 0), tostring(-(0 / 0)) end,
} do
  print(i, pcall(f))
end
