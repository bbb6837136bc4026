local g, fonts = love.graphics, love.font

local function show_glyph(data)
  show("glyph", data:getGlyph(), data:getGlyphString(), data:getFormat(), data:getSize(), data:getAdvance())
  show("size", data:getWidth(), data:getHeight(), data:clone():getDimensions())
  show("bearing", data:getBearing())
  show("box", data:getBoundingBox())
end

-- LÖVE never sets the ascent of an image font, so that is `unset`.
local function show_font(font, unset)
  show("font", font:getHeight(), font:getDescent(), font:getDPIScale())
  if not unset then show("ascent", font:getAscent(), font:getBaseline()) end
  show("widths", font:getWidth("AB"), font:getWidth("\t"), font:hasGlyphs("\t"), font:getKerning("A", "B"))
end

local function show_rasterizer(r, unset)
  show(r:type(), r:getHeight(), unset or r:getAscent(), r:getDescent(), r:getLineHeight())
  show("has", r:hasGlyphs("AB", 65), r:hasGlyphs("A", 0x10ffff), r:hasGlyphs(""))
  show_glyph(r:getGlyphData("B"))
  show_glyph(fonts.newGlyphData(r, 32))
  show_font(g.newFont(r), unset)
end

show_rasterizer(fonts.newRasterizer())
show_rasterizer(fonts.newTrueTypeRasterizer(20, "normal", 2))
show_font(g.newFont(13, "normal", 1.5))
for _, hinting in ipairs { "normal", "light", "none" } do
  show(hinting, g.newFont(15, hinting):getWidth("Hello World"))
end
for _, hinting in ipairs { "normal", "mono" } do
  show("has greys", hinting, fonts.newRasterizer(12, hinting):getGlyphData("S"):getString():find("[\1-\254]") ~= nil)
end

local sheet = love.image.newImageData(12, 4)
sheet:mapPixel(function(x) return 1, x % 4 == 0 and 0 or 1, 1, 1 end)
local cut = fonts.newImageRasterizer(sheet, "ABCDE", 1, 2)
show_rasterizer(cut, true)
show("count", cut:getGlyphCount(), cut:getAdvance(), cut:getGlyphData("A"):typeOf("Data"))
show_font(g.newImageFont(cut), true)

local BMFONT = table.concat({
  'info face="a b" size=4 unicode=0',
  "common lineHeight=7 base=5 pages=1",
  'page id=0 file="palette.png"',
  "char id=65   x=0 y=0 width=1 height=1 xoffset=1 yoffset=2 xadvance=5 page=0",
  "char id=66   x=1 y=0 width=1 height=1 xoffset=-1 yoffset=3 xadvance=4 page=0",
  "char id=32   x=0 y=0 width=0 height=0 xadvance=3",
  "kerning first=65 second=66 amount=-1",
}, "\r\n")
local palette = love.image.newImageData("data/palette.png")
local function bmfont(from, to) return love.filesystem.newFileData((BMFONT:gsub(from, to)), "data/a.fnt") end
show_rasterizer(fonts.newRasterizer(bmfont("^", "")))
show_rasterizer(fonts.newBMFontRasterizer(bmfont("palette", "other"), palette, 2))
show_font(g.newFont(bmfont("palette", "other"), { palette }))
show_font(g.newFont(bmfont("lineHeight=7", "")))
raises("missing page", g.newFont, bmfont("palette", "other"))
raises("unknown page", g.newFont, bmfont("page=0", "page=1"))
raises("outside the page", g.newFont, bmfont("width=1", "width=999"))
raises("not Unicode", g.newFont, bmfont("id=66", "id=200"))
raises("no glyphs", g.newFont, bmfont("char", "chart"))
raises("with a size", g.newFont, bmfont("^", ""), 12)
raises("nil", g.newFont, nil)
raises("no scale", g.newFont, 12, "normal", 0)
raises("bad hinting", g.newFont, 12, "heavy")
raises("no character", cut.getGlyphData, cut, "")

for _, object in ipairs { cut, cut:getGlyphData("A"), g.getFont(), g.newText(g.getFont()) } do
  local names = {}
  for name in pairs(getmetatable(object)) do
    if name:find("^%l") then names[#names + 1] = name end
  end
  table.sort(names)
  show(object:type(), table.concat(names, " "))
end
