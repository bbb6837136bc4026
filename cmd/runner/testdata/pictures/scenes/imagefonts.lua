local g = love.graphics

local GLYPHS = "abcdé "

local function sheet()
  local data = love.image.newImageData(43, 9)
  data:mapPixel(function(x, y)
    if x % 7 == 0 or x == 8 then return 1, 0, 1, 1 end
    if x > 35 or (x * 3 + y * y) % 5 == 0 then return 0, 0, 0, 0 end
    return 1 - x / 64, 1, 1 - y / 16, y == 4 and 0.6 or 1
  end)
  return data
end

local BMFONT = [[
info face="Two words" size=9 unicode=1
common lineHeight=12 base=8 pages=1
page id=0 file="sheet.png"
char id=97 x=1 y=0 width=6 height=9 xoffset=0 yoffset=1 xadvance=8 page=0
char id=98 x=15 y=2 width=5 height=5 xoffset=-1 yoffset=6 xadvance=6 page=0
char id=233 x=22 y=0 width=6 height=7 xoffset=2 yoffset=-2 xadvance=9 page=0
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=4 page=0
kerning first=97 second=98 amount=-2
]]

return function()
  local font = g.newImageFont(sheet(), GLYPHS)
  g.setFont(font)
  g.print("abc dé?a\tb\ncab", 4, 4)
  g.print("abc dé", g.newImageFont(sheet(), GLYPHS, 3), 100, 4)
  g.print("abc dé abc", g.newImageFont(sheet(), GLYPHS, 0, 0.5), 100, 16)
  g.print("abc", 4.5, 40.25)
  g.print("abc", 40, 40, 0, 3)
  g.print("abc dé", 130, 40, 0.3, 2, 2, 4, 4, 0.2, 0)
  font:setFilter("nearest")
  g.print("abc dé", 4, 90, 0, 4)
  font:setFallbacks(g.newImageFont(sheet(), "xyz"))
  g.print("axbycz", 170, 100)

  love.filesystem.createDirectory("fonts")
  sheet():encode("png", "fonts/sheet.png")
  love.filesystem.write("fonts/two.fnt", BMFONT)
  g.setNewFont("fonts/two.fnt")
  g.print("ab ba éab?\naé b", 4, 140)
  g.setColor(1, 0.6, 0.6)
  g.printf("ab ba éab aé b", g.newFont("fonts/two.fnt", "fonts/sheet.png"), 100, 140, 50, "right", 0, 3)
end
