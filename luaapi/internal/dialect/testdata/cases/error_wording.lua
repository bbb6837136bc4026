local up, t = nil, { list = {} }
for _, fail in ipairs {
  function() local a; return a.b end,
  function() up.x = 1 end,
  function() do local gone = 1 end return missing.x end,
  function() for _ = 1, 2 do local a = 1 end local b; b() end,
  function() return t.list[1].x end,
  function() return -t.list end,
  function() return 1 + t.gian end,
  function() return t.name .. "x" .. 1 end,
  function() local s = "x"; s = s .. true end,
  function() return t < t end,
  function() return 1 < up end,
  function() local a, b; a, b = t.x.y, 1 end,
  function() t[up] = 1 end,
  function() for _ = 1, up do end end,
  function() ("x"):rep({}) end,
  function() math.floor() end,
  function() ipairs(up) end,
  function() assert(false, "said") end,
  function() assert(up) end,
  function() error(42) end,
  function() error("bare", 0) end,
  function() coroutine.wrap(function() error("inside") end)() end,
} do
  print(select(2, pcall(fail)))
end
print(pcall(nil))
print(coroutine.resume(coroutine.create(function() local a; a() end)))
print(xpcall(function() error("x") end, function(e) return "handled " .. e end))
