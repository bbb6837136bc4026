---@meta

---@alias love.PixelFormat "rgba8"|"r8"|"rg8"|"r16"|"rg16"|"rgba16"|"r16f"|"rg16f"|"rgba16f"|"r32f"|"rg32f"|"rgba32f"|"rgba4"|"rgb5a1"|"rgb565"|"rgb10a2"|"rg11b10f"

---@alias love.PixelFunction fun(x: integer, y: integer, r: number, g: number, b: number, a: number): ...

---@class love.image
---@field isCompressed fun(file: love.Readable): boolean
---@field newCubeFaces fun(sheet: love.ImageData): ... # six ImageData
---@field newImageData fun(width: number, height: number, format?: love.PixelFormat, bytes?: string|love.Data): love.ImageData
---@field newImageData fun(file: love.Readable|love.Data): love.ImageData

--- Its pixels count from 0.
---@class love.ImageData: love.Data
---@field clone fun(self): love.ImageData
---@field encode fun(self, format: "png"|"tga", path?: string): love.FileData
---@field getDimensions fun(self): (width: integer, height: integer)
---@field getFormat fun(self): love.PixelFormat
---@field getHeight fun(self): integer
---@field getPixel fun(self, x: number, y: number): (red: number, green: number, blue: number, alpha: number)
---@field getWidth fun(self): integer
---@field mapPixel fun(self, change: love.PixelFunction, x?: number, y?: number, width?: number, height?: number)
---@field paste fun(self, source: love.ImageData, x: number, y: number, source_x?: number, source_y?: number, width?: number, height?: number)
---@field setPixel fun(self, x: number, y: number, red: number, green: number, blue: number, alpha?: number)
---@field setPixel fun(self, x: number, y: number, colour: number[])
