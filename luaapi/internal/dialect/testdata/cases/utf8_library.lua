local utf8 = require("utf8")
local function show(f, ...) print(pcall(function(...) return select(1, f(...)) end, ...)) end
local text = "aé小😀"
print(_G.utf8, utf8.charpattern:byte(1, -1))
print(utf8.char(), utf8.char(97, 233, 0x5C0F, 0x1F600) == text, utf8.char(0xD800, "66"):byte(1, -1))
for position, code in utf8.codes(text) do print(position, code) end
for character in text:gmatch(utf8.charpattern) do print(#character) end
for _, i in ipairs { -12, -4, -1, 0, 1, 2, 3, 4, 11, 12 } do
  show(utf8.len, text, i)
  show(utf8.len, text, 1, i)
  show(utf8.codepoint, text, i)
  show(utf8.codepoint, text, 1, i)
  show(utf8.offset, text, i)
  for n = -2, 2 do show(utf8.offset, text, n, i) end
end
for _, odd in ipairs { "", "\0", "a\255", "\192\128", "\237\160\128", "\244\144\128\128", "é\128", "\229\176", "\239\191\189", "\128a" } do
  show(utf8.len, odd)
  show(utf8.codepoint, odd, 1, -1)
  show(function() for _ in utf8.codes(odd) do end end)
end
show(utf8.char, 0x110000)
show(utf8.char, -1)
