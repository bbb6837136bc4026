local g = love.graphics
local sheet, columns = love.image.newImageData(12, 5), "|a||bbb|  |e"
sheet:mapPixel(function(x) return 1, columns:byte(x + 1) == ("|"):byte() and 0 or 1, 1, 1 end)
for _, spacing in ipairs { 0, 2, -1 } do
  local font = g.newImageFont(sheet, "ab éz", spacing)
  show("metrics", font:getHeight(), font:getAscent(), font:getDescent(), font:getBaseline(), font:getLineHeight())
  for _, text in ipairs { "a", "b", "é", "z", "?", "\t", "ab a\nb" } do
    show("width", font:getWidth(text), font:hasGlyphs(text))
  end
  local width, lines = font:getWrap("ab ba bbb", 13)
  show("wrap", width, table.concat(lines, "/"))
end
local font = g.newImageFont(sheet, "a\t")
show("own tab", font:getWidth("\t"))
font:setFallbacks(g.newImageFont(sheet, "xy"))
show("fallback", font:getWidth("y"))
raises("mixed fallback", font.setFallbacks, font, g.newFont(9))
raises("bad UTF-8", g.newImageFont, sheet, "\255")
raises("no glyphs", g.newImageFont, sheet)
show("file", g.newImageFont("data/palette.png", "a"):getWidth("a"))
