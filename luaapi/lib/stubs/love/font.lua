---@meta

---@alias love.Hinting "normal"|"light"|"mono"|"none"

---@class love.font
---@field newBMFontRasterizer fun(file: love.Readable, pages?: love.Readable|love.ImageData|table<any, any>, dpi_scale?: number): love.Rasterizer
---@field newGlyphData fun(rasterizer: love.Rasterizer, glyph: string|number): love.GlyphData
---@field newImageRasterizer fun(image: love.Readable|love.ImageData, glyphs: string, spacing?: number, dpi_scale?: number): love.Rasterizer
---@field newRasterizer fun(file: love.Readable, size?: number, hinting?: love.Hinting, dpi_scale?: number): love.Rasterizer
---@field newRasterizer fun(size?: number, hinting?: love.Hinting, dpi_scale?: number): love.Rasterizer
---@field newRasterizer fun(file: love.Readable, pages: love.Readable|love.ImageData|table<any, any>, dpi_scale?: number): love.Rasterizer
---@field newTrueTypeRasterizer fun(file: love.Readable, size?: number, hinting?: love.Hinting, dpi_scale?: number): love.Rasterizer
---@field newTrueTypeRasterizer fun(size?: number, hinting?: love.Hinting, dpi_scale?: number): love.Rasterizer

---@class love.Rasterizer: love.Object
---@field getAdvance fun(self): integer
---@field getAscent fun(self): integer
---@field getDescent fun(self): integer
---@field getGlyphCount fun(self): integer
---@field getGlyphData fun(self, glyph: string|number): love.GlyphData
---@field getHeight fun(self): integer
---@field getLineHeight fun(self): integer
---@field hasGlyphs fun(self, ...: string|number): boolean

---@class love.GlyphData: love.Data
---@field clone fun(self): love.GlyphData
---@field getAdvance fun(self): integer
---@field getBearing fun(self): (x: integer, y: integer)
---@field getBoundingBox fun(self): (x: integer, y: integer, width: integer, height: integer)
---@field getDimensions fun(self): (width: integer, height: integer)
---@field getFormat fun(self): string
---@field getGlyph fun(self): integer # its code point
---@field getGlyphString fun(self): string
---@field getHeight fun(self): integer
---@field getWidth fun(self): integer
