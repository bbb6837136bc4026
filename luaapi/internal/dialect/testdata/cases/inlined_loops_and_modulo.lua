local function walk(label, iterate, t)
  local ipairs, seen = iterate, {}
  for i, v in ipairs(t) do seen[#seen + 1] = tostring(i) .. "=" .. tostring(v) end
  print(label, table.concat(seen, " "))
end
walk("false and a hole", ipairs, { 1, false, 3, nil, 5 })
walk("inherited items", ipairs, setmetatable({ 1 }, { __index = { 7, 8, 9 } }))
walk("an index function", ipairs, setmetatable({ 1 }, { __index = function() return 0 end }))
walk("a class", ipairs, setmetatable({ 1, 2 }, { __index = { size = 2 } }))
walk("another iterator", pairs, { x = 1 })
walk("a later start", function(t) return ipairs(t), t, 1 end, { "a", "b", "c" })
walk("a closure", function() local n = 0 return function() n = n + 1 if n < 3 then return "k" .. n, false end end end)

local grown, closures = { 1 }, {}
for i, v in ipairs(grown) do
  if i < 4 then grown[i + 1] = v * 2 end
  closures[i] = function() return i, v end
  if v == 2 then goto continue end
  i = i * 10
  ::continue::
end
for i in ipairs(closures) do
  if i == 4 then break end
  print(closures[i]())
end
for _, _ in ipairs { "same name" } do print(_) end

local function message(f) print((select(2, pcall(f)):gsub("^.-:%d+: ", ""))) end
message(function() for _ in ipairs(nil) do end end)
local missing
message(function() for _ = 1, missing do end end)
message(function() for _ = {}, 2 do end end)
message(function() for _ = 1, 2, "x" do end end)
message(function() return 5 % missing end)
message(function() local t = {} return t.size % 2 end)

local x = 7
x = 10 % x + x
x = x % 4
print(x, "10" % "4", -7 % 2, 7 % -2, 2 ^ 53 % 3, setmetatable({}, { __mod = function(_, n) return "mod " .. n end }) % 2)
