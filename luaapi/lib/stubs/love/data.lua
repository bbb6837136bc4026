---@meta

---@alias love.Container "string"|"data"
---@alias love.Compression "lz4"|"zlib"|"gzip"|"deflate"
---@alias love.Encoding "base64"|"hex"
---@alias love.HashFunction "md5"|"sha1"|"sha224"|"sha256"|"sha384"|"sha512"

---@class love.data
---@field compress fun(container: "string", format: love.Compression, raw: string|love.Data, level?: number): string
---@field compress fun(container: "data", format: love.Compression, raw: string|love.Data, level?: number): love.CompressedData
---@field decode fun(container: "string", format: love.Encoding, text: string|love.Data): string
---@field decode fun(container: "data", format: love.Encoding, text: string|love.Data): love.ByteData
---@field decompress fun(container: love.Container, compressed: love.CompressedData): any # a string or a ByteData
---@field decompress fun(container: love.Container, format: love.Compression, compressed: string|love.Data): any
---@field encode fun(container: "string", format: love.Encoding, raw: string|love.Data, line_length?: number): string
---@field encode fun(container: "data", format: love.Encoding, raw: string|love.Data, line_length?: number): love.ByteData
---@field getPackedSize fun(format: string): integer
---@field hash fun(algorithm: love.HashFunction, raw: string|love.Data): string # bytes, not hex
---@field newByteData fun(contents: string|number): love.ByteData # a number is a size
---@field newByteData fun(source: love.Data, offset?: number, size?: number): love.ByteData
---@field newDataView fun(source: love.Data, offset: number, size: number): love.DataView
---@field pack fun(container: "string", format: string, ...: any): string # formats are those of Lua 5.3's string.pack
---@field pack fun(container: "data", format: string, ...: any): love.ByteData
---@field unpack fun(format: string, packed: string|love.Data, position?: number): ...

---@class love.Data: love.Object
---@field getFFIPointer fun(self): nil
---@field getSize fun(self): integer # in bytes
---@field getString fun(self): string

---@class love.ByteData: love.Data
---@field clone fun(self): love.ByteData

---@class love.DataView: love.Data
---@field clone fun(self): love.DataView

---@class love.CompressedData: love.Data
---@field clone fun(self): love.CompressedData
---@field getFormat fun(self): love.Compression
