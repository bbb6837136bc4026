-- Prints random tables, with cycles and metatables, through inspect.
local inspect = require("inspect")
math.randomseed(3)
local random = math.random
local scalars = { 1, -2, 0.1, 1e15, 2 ^ 53, 1 / 0, true, false, "", "a", "end", "a b", "'", '"', "'\"", "\0\0011", "\n\\", "é", print }
local keys = { "x", "y", "_z1", "a b", "1", 0, -1, 2.5, 1e9, true }

local function value(depth, made)
  if depth == 0 or random(3) == 1 then return scalars[random(#scalars)] end
  if #made > 0 and random(6) == 1 then return made[random(#made)] end
  local t = {}
  made[#made + 1] = t
  for i = 1, random(0, 3) do t[i] = value(depth - 1, made) end
  for _ = 1, random(0, 3) do t[keys[random(#keys)]] = value(depth - 1, made) end
  return random(5) == 1 and setmetatable(t, { __index = value(depth - 1, made) }) or t
end

local function shout(item, path)
  return type(item) == "string" and path[#path] ~= inspect.KEY and item:upper() or item
end
for i = 1, 400 do
  local v = value(4, {})
  print(inspect(v))
  print(inspect(v, { depth = i % 3, newline = " ", indent = "" }))
  print(pcall(inspect, { i, "text", k = { "deep" } }, { process = shout }))
end
print(inspect { coroutine.create(function() end), newproxy(), nil })
print(inspect(setmetatable({}, { __tostring = function() return "named" end })))
