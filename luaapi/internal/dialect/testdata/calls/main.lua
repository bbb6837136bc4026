-- Prints random library calls with their results: main.lua TOPIC SEED. A seed gives LuaJIT the same calls.
local topic, seed = arg[#arg - 1], tonumber(arg[#arg])
math.randomseed(seed)
local random = math.random

local function pick(choices) return choices[random(#choices)] end
local function words(text)
  local list = {}
  for word in text:gmatch("%S+") do list[#list + 1] = word end
  return list
end
local function join(pieces, most)
  local text = ""
  for _ = 1, random(0, most) do text = text .. pick(pieces) end
  return text
end
local function show(...)
  local shown = {}
  for i = 1, select("#", ...) do
    local v = select(i, ...)
    local kind = type(v)
    shown[i] = kind == "string" and ("%q"):format(v):gsub("\n", "n") or kind == "number" and ("%.17g"):format(v)
      or (kind == "table" or kind == "function") and kind or tostring(v)
  end
  return table.concat(shown, ", ")
end
local function call(f, ...) return select(1, f(...)) end
local function try(name, f, ...) print(name .. "(" .. show(...) .. ") = " .. show(pcall(call, f, ...))) end

local function number()
  local n = pick {
    random(1, 300), random(1, 4000) / 8, random(1, 1e6) / 1000, random(), random(1, 2 ^ 53), random(1, 999) * 2 ^ random(-70, 70),
    tonumber(random(1, 99) .. "e" .. random(-320, 306)), tonumber(random(1e13, 1e14) .. "5"), tonumber("9.9999995e" .. random(-7, 7)),
  }
  return pick { n, n, n, n, n, -n, -n, pick { 0, 1 / 0, -1 / 0, 2 ^ 31, 2 ^ 32, 1e15, 1e100, 0.5 } }
end

local topics = {}

local pattern_parts = words [==[a a b b c . . %a %d %s %w %p %l %u %x %c %g %A %S %W %z %. %% %( [ab] [^a] [a-c] [%d_]
  []a] [^]] [a-] [%a-z] * * + + - - ? ? (a*) (.-) (%w+) (.) ((a)b?) () %1 %2 %b() %baa %f[%w] %f[^a] %f[%z] ^ $ 1]==]
local broken_parts = words "% [ [^ [a %b %f %fa %0 ( ) ]"
local subject_parts = { "a", "a", "aa", "b", "ab", "c", " ", "1", "(", ")", "_", "B", ".", "-", "]", "^", "%", "\n", "\0", "é" }
local function collect(subject, pattern)
  local found = {}
  for a, b in subject:gmatch(pattern) do found[#found + 1] = show(a, b) end
  return table.concat(found, ";")
end
function topics.patterns()
  local pattern = pick { "", "", "", "^" } .. join(pattern_parts, 6) .. pick { "", "", "", "", "$", join(broken_parts, 1) }
  local subject = join(subject_parts, 12)
  try("find", string.find, subject, pattern, pick { 1, 1, random(-15, 15) }, random(10) == 1)
  try("match", string.match, subject, pattern, pick { 1, 1, random(-15, 15) })
  try("gmatch", collect, subject, pattern)
  local replacement = pick { join(words "x %0 %1 %2 %% %- %", 3), 1.5, { a = "A", b = false, [1] = 2, c = {} }, show, function() end }
  try("gsub", string.gsub, subject, pattern, replacement, pick { 99, 99, random(-1, 3) })
end

function topics.formats()
  local verb = pick(words "d d i u o x X e E f f f F g g G a A c s q")
  local format = "%" .. join({ "-", "+", " ", "#", "0" }, 2) .. pick { "", "", random(1, 25) }
    .. pick { "", "", ".", "." .. random(0, 4), "." .. random(0, 20) } .. verb
  local value = number()
  if verb == "c" then
    value = random(0, 255)
  elseif verb == "s" or verb == "q" then
    value = pick { value, join(subject_parts, 6), true }
  elseif verb:find("[diuoxX]") and math.abs(value) >= 2 ^ 63 then -- the processor decides
    value = "12"
  end
  try("format", string.format, pick { "", "<", "%%" } .. format .. pick { "", ">" }, value)
  try("format", string.format, "%" .. join(words "% 1 . - l d s y", 4), 1)
end

local numeral_parts = { "0", "1", "7", "9", "10", "f", "z", ".", "e", "E", "p", "0x", "0b", "-", "+", " ", "\n", "_", "inf", "nan" }
local function add(text) return text + 1 end
function topics.numbers()
  local n, numeral = number(), join(numeral_parts, 4)
  try("tostring", tostring, n)
  try("concatenate", function(v) return v .. "" end, n)
  try("tonumber", tonumber, numeral)
  try("tonumber", tonumber, numeral, pick { 2, 8, 16, 36 })
  try("add", add, numeral)
  local name = pick(words "floor abs modf frexp deg rad")
  try("ceil", function(x) return math.ceil(x) + 0 end, n) -- the processor decides the sign of a zero
  try(name, math[name], n)
  name = pick(words "min max fmod")
  try(name, math[name], n, number())
  try("random", random, random(-99, 99), random(-99, 99))
  local base, power = random(2, 12), random(1, 12)
  try("log", function(x, b) return math.log(x, b), math.log(x) / math.log(b) end, base ^ power, base)
  try("log10", math.log10, tonumber("1e" .. random(-300, 300)))
end

function topics.strings()
  local text, name = join(subject_parts, 5), pick(words "sub byte")
  try(name, string[name], text, random(-8, 8), pick { random(-8, 8), "2", 2.5 })
  name = pick(words "upper lower reverse len")
  try(name, string[name], pick { text, text, 12.5, true })
  try("rep", string.rep, text, random(-1, 3), pick { "", ", " })
  try("char", string.char, random(-9, 270), random(0, 255))
  try("select", select, random(-4, 4), 1, 2, 3)
end

local orders = {
  function(a, b) return a % 5 < b % 5 end, function(a, b) return a > b end,
  function(a, b) return a % 5 <= b % 5 end, function() return random(3) == 1 end,
}
function topics.tables()
  local list = {}
  for i = 1, random(0, pick { 5, 40 }) do list[i] = random(99) end
  if pcall(table.sort, list, pick(orders)) then print("sorted", table.concat(list, " ")) else return print("unsorted") end
  try("insert", table.insert, list, random(1, #list + 1), 0)
  try("remove", table.remove, list, random(-1, #list + 1))
  try("concat", table.concat, list, "-", random(0, 3), random(0, 6))
  try("unpack", unpack, list, random(-1, 3), random(0, 6))
  try("move", table.move, list, random(1, 3), random(0, #list), random(1, 3))
  try("unpack", unpack, list, 0, 8)
end

function topics.bits()
  local name = pick(words "tobit bnot bswap band bor bxor lshift rshift arshift rol ror tohex")
  try(name, bit[name], pick { random(-2 ^ 33, 2 ^ 33), random(-99, 99) / 2, "7" }, pick { random(-40, 40), random(-8, 8) })
end

local function fields(date) return show(date.year, date.month, date.day, date.hour, date.min, date.sec, date.wday, date.yday, date.isdst) end
function topics.dates()
  local moment, verb = random(0, 4e9), pick(words "a A b B c C d D e F g G h H I j k l m M n p P r R S t T u U V w W x X y Y z % Q")
  local flag = verb == "z" and "" or pick { "", "", "", "-", "_", "0" }
  try("date", os.date, pick { "", "!" } .. "<%" .. flag .. verb .. ">", moment)
  print(moment, fields(os.date(pick { "*t", "!*t" }, moment)))
  try("time", os.time, { year = random(1971, 2090), month = random(-3, 15), day = random(-5, 40), min = pick { 0, "5", 200 } })
end

for _ = 1, 1500 do topics[topic]() end
