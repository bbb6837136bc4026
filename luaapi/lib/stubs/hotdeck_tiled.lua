---@meta hotdeck.tiled

--- Reads the maps of the Tiled editor, in the rules and the view alike. Paths lead from the map's folder.
---@class hotdeck.tiled
local tiled = {}

---@class hotdeck.TiledMap
---@field line integer
---@field orientation string
---@field class string?
---@field infinite boolean
---@field width integer in cells
---@field height integer
---@field tile_width integer of a cell, in pixels
---@field tile_height integer
---@field properties table<string, any>
---@field property_lines table<string, integer>
---@field tilesets hotdeck.TiledTileset[]
---@field layers hotdeck.TiledLayer[] from the bottom, with each group replaced by what it holds

---@class hotdeck.TiledTileset
---@field line integer in the map
---@field name string
---@field source string? its own file
---@field missing string? why that file could not be read; its tiles then fill a cell and have no properties
---@field image string?
---@field tile_width integer
---@field tile_height integer
---@field columns integer
---@field count integer
---@field margin integer
---@field spacing integer
---@field properties table<string, any>

--- One picture of a tileset.
---@class hotdeck.TiledTile
---@field id integer from 0
---@field tileset hotdeck.TiledTileset?
---@field class string?
---@field image string? in a collection of images
---@field width integer
---@field height integer
---@field properties table<string, any>

--- A layer, with its groups' offsets, opacity, visibility and properties folded in.
---@class hotdeck.TiledLayer
---@field line integer
---@field name string
---@field class string?
---@field type "tiles"|"objects"|"image"
---@field image string?
---@field visible boolean
---@field opacity number
---@field offset_x number
---@field offset_y number
---@field properties table<string, any>
---@field tiles hotdeck.TiledPlaced[] its filled cells, or its tile objects
---@field objects hotdeck.TiledObject[]

--- A tile on the map. Its box, in pixels from the top left, is where an orthogonal map draws it, offsets and all.
---@class hotdeck.TiledPlaced
---@field line integer
---@field tile hotdeck.TiledTile
---@field x number
---@field y number
---@field width number
---@field height number
---@field column integer? from 0, unless it is an object
---@field row integer?
---@field object hotdeck.TiledObject? whose rotation turns the box about its centre
---@field flip_x true?
---@field flip_y true?
---@field flip_diagonal true?

--- An object as Tiled stores it, with its template filled in. Its place is from its layer's offset.
---@class hotdeck.TiledObject
---@field line integer
---@field id integer
---@field name string
---@field class string?
---@field shape "rectangle"|"tile"|"ellipse"|"point"|"polygon"|"polyline"|"text"
---@field x number
---@field y number
---@field width number
---@field height number
---@field rotation number in degrees, clockwise
---@field visible boolean
---@field text string?
---@field points { x: number, y: number }[]
---@field properties table<string, any>

--- The map that a `.tmx` or `.tmj` file holds, or nil, what is wrong and where.
---@param text string
---@param read (fun(path: string): string?, string?)? gives a tileset's or a template's text, or nil and why
---@return hotdeck.TiledMap? map
---@return string? message
---@return integer? line
---@return string? path if the fault is in a file that `read` gave
function tiled.decode(text, read) end

return tiled
