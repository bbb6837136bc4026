local g, files = love.graphics, love.filesystem

local function show_font(label, font)
  show(label, font:getHeight(), font:getAscent(), font:getWidth("AVA To"), font:getKerning("A", "V"), font:getKerning(84, 111))
end
show_font("no size", g.newFont())
show_font("fraction", g.newFont(24.9))
show_font("set", g.setNewFont(30, "light"))
show("is current", g.getFont():getHeight())

local function pictured(glyphs, spacing)
  local sheet = love.image.newImageData(8, 3)
  sheet:mapPixel(function(x) return 1, x % 4 == 0 and 0 or 1, 1, 1 end)
  files.write("sheet.png", sheet:encode("png"))
  return g.newImageFont(files.newFile("sheet.png"), glyphs, spacing)
end
local first, second, third = pictured("ab", 0), pictured("bc", 10), pictured("cd", 100)
second:setFallbacks(third)
first:setFallbacks(second)
show("a fallback's fallback", first:hasGlyphs("c"), first:hasGlyphs("d"))
first:setFallbacks(first, second, third)
show("in order", first:getWidth("b"), first:getWidth("c"), first:getWidth("d"))
first:setFallbacks()
show("none", first:hasGlyphs("d"))

g.setDefaultFilter("nearest", "linear", 2)
show("filter", first:getFilter())
show("default filter", g.newFont():getFilter())
first:setFilter("nearest")
show("set filter", first:getFilter())

local font = g.newFont(12)
for _, limit in ipairs { -5, 0, 30, 60 } do
  local width, lines = font:getWrap({ { 1, 0, 0 }, "né ", 12, { 0, 1, 0, 0.5 }, "\ttab  \r\nend" }, limit)
  show("wrap", limit, width, table.concat(lines, "|"))
end
raises("no kerning pair", font.getKerning, font, "", "a")
raises("short colour", g.print, { { 1, 0 }, "a" })
raises("empty table", g.print, {})
raises("odd points", g.points, 1, 2, 3)
raises("no points", g.points)
raises("one point", g.line, 1, 2)
raises("two corners", g.polygon, "fill", 1, 2, 3, 4)
raises("no second radius", g.ellipse, "fill", 1, 2, 3)
raises("no segments", g.circle, "line", 1, 2, 3, 0)
raises("bad arc", g.arc, "line", "ajar", 1, 2, 3, 4, 5)
