---@meta

---@alias love.FilterMode "linear"|"nearest"
---@alias love.WrapMode "clamp"|"repeat"|"mirroredrepeat"|"clampzero"
---@alias love.MipmapMode "none"|"manual"|"auto"

---@alias love.ImageSettings { mipmaps?: boolean, linear?: boolean, dpiscale?: number }

---@class love.CanvasSettings
---@field type? "2d"
---@field format? string
---@field readable? boolean
---@field msaa? number accepted, and not granted
---@field dpiscale? number
---@field mipmaps? love.MipmapMode

---@class love.Texture: love.Drawable
---@field getDPIScale fun(self): number
---@field getDepth fun(self): integer
---@field getDepthSampleMode fun(self): love.CompareMode?
---@field getDimensions fun(self, mipmap?: number): (width: integer, height: integer)
---@field getFilter fun(self): (min: love.FilterMode, mag: love.FilterMode, anisotropy: number)
---@field getFormat fun(self): string
---@field getHeight fun(self, mipmap?: number): integer
---@field getLayerCount fun(self): integer
---@field getMipmapCount fun(self): integer
---@field getMipmapFilter fun(self): (mode: love.FilterMode?, sharpness: number)
---@field getPixelDimensions fun(self, mipmap?: number): (width: integer, height: integer)
---@field getPixelHeight fun(self, mipmap?: number): integer
---@field getPixelWidth fun(self, mipmap?: number): integer
---@field getTextureType fun(self): "2d"
---@field getWidth fun(self, mipmap?: number): integer
---@field getWrap fun(self): (across: love.WrapMode, down: love.WrapMode, deep: love.WrapMode)
---@field isReadable fun(self): boolean
---@field setDepthSampleMode fun(self, compare?: love.CompareMode)
---@field setFilter fun(self, min: love.FilterMode, mag?: love.FilterMode, anisotropy?: number)
---@field setMipmapFilter fun(self, mode?: love.FilterMode, sharpness?: number)
---@field setWrap fun(self, across: love.WrapMode, down?: love.WrapMode, deep?: love.WrapMode)

---@class love.Image: love.Texture
---@field isCompressed fun(self): boolean
---@field isFormatLinear fun(self): boolean
---@field replacePixels fun(self, pixels: love.ImageData, slice?: number, mipmap?: number, x?: number, y?: number, remake_mipmaps?: boolean)

---@class love.Canvas: love.Texture
---@field generateMipmaps fun(self)
---@field getMSAA fun(self): integer
---@field getMipmapMode fun(self): love.MipmapMode
---@field newImageData fun(self, slice?: number, mipmap?: number, x?: number, y?: number, width?: number, height?: number): love.ImageData
---@field renderTo fun(self, draw: function, ...: any)

---@class love.Quad: love.Object
---@field getLayer fun(self): integer
---@field getTextureDimensions fun(self): (width: number, height: number)
---@field getViewport fun(self): (x: number, y: number, width: number, height: number)
---@field setLayer fun(self, layer: number)
---@field setViewport fun(self, x: number, y: number, width: number, height: number, texture_width?: number, texture_height?: number)
