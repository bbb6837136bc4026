local g = love.graphics
for _, size in ipairs { 8, 12, 14, 16, 20, 24, 32 } do
  local f = g.newFont(size)
  show("size", size, f:getHeight(), f:getAscent(), f:getDescent(), f:getBaseline(), f:getWidth("Hello World"))
end
local font = g.getFont()
show("same", font == g.getFont(), font:getLineHeight(), font:hasGlyphs("abc", 65), font:hasGlyphs("\240\157\132\158"))
show("widths", font:getWidth(" "), font:getWidth("\t"), font:getWidth("M"), font:getWidth("i"), font:getWidth(""))
show("widths", font:getWidth("i\nMM\r\ni"), font:getWidth(12.5))

local function wrap(text, limit)
  local width, lines = font:getWrap(text, limit)
  show("wrap", width, "[" .. table.concat(lines, "][") .. "]")
end
wrap("the quick brown fox jumps", 70)
wrap("abcdefghijklmnop", 40)
wrap("well-made-thing", 50)
wrap("a\r\nb\n", 100)
wrap("", 100)
wrap("a   b      c", 20)
wrap("   indented line", 30)
wrap("one\n\ntwo ", 100)
wrap("MiM", 5)
wrap({ { 1, 0, 0 }, "red and ", { 0, 0, 1 }, "blue" }, 50)

raises("number", g.print, 5)
raises("nil", g.print, nil)
raises("boolean", g.print, true)
raises("bad UTF-8", g.print, "\255")
raises("no limit", g.printf, "a", 0, 0)
raises("own font", g.printf, "a", font, 0, 0, 10, "right")
raises("size 0", g.newFont, 0)
raises("not a font", g.newFont, "main.lua", 12)
