-- Sends random data through dkjson, whole and damaged.
local json = require("dkjson")
math.randomseed(7)
local random = math.random
local keys = { "a", "b", "name", "with space", "é", "\n" }
local texts = { "", "plain", 'quote"\\/', "\0\1\31\127", "小丑 😀", "\226\128\168", "\194\173", "tab\t", "\255" }

local function value(depth)
  local kind = random(depth > 0 and 8 or 5)
  if kind == 1 then return random(-1000, 1000) end
  if kind == 2 then return random() * 2 ^ random(-60, 60) end
  if kind == 3 then return texts[random(#texts)] end
  if kind == 4 then return random(2) == 1 end
  if kind == 5 then return json.null end
  local t = {}
  for i = 1, random(0, 4) do t[kind == 6 and keys[random(#keys)] or i] = value(depth - 1) end
  return t
end

local function encode(v, indent) return json.encode(v, { keyorder = keys, indent = indent }) end
for i = 1, 600 do
  local text = encode({ value(3) }, i % 3 == 0)
  print(text, encode((json.decode(text, 1, json.null))))
  local cut = random(#text)
  local decoded, position, problem = json.decode(text:sub(1, cut - 1) .. text:sub(cut + 1), 1, json.null)
  print(type(decoded), position, problem)
end

for _, text in ipairs {
  '"\\ud83d\\ude00\\u00e9\\ud800"', "[1e3, 0.1, 1E-2, 010, 1.]", "/* c */ [1, // d\n 2]", "\239\187\191[1]", "[1e999]", "nul", "",
} do
  local decoded, position, problem = json.decode(text)
  print(encode(decoded), position, problem)
end
local cycle = {}
cycle[1] = cycle
print(pcall(json.encode, cycle))
print(pcall(json.encode, { print }))
print(json.encode({ print, 0 / 0, 1 / 0 }, { exception = json.encodeexception }))
print(json.encode { [1] = 1, [3] = 3 }, json.encode { [100] = 1 }, json.encode { n = 2 })
print(json.encode(setmetatable({}, { __tojson = function() return '"own"' end })))
print(#json.decode("[" .. ("1,"):rep(20000) .. "1]"))
