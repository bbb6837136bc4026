-- Levels that are Tiled maps. docs/tile-formats.md says how one is painted.

local json = require "hotdeck.json"
local map_tiles = require "importers.tiled_tiles"
local properties = require "importers.tiled_properties"
local tiled = require "hotdeck.tiled"

local function is_map(text)
  local data = json.decode(text)
  return type(data) == "table" and not data.levelData and (data.type == "map" or data.layers ~= nil)
end

--- A map that was painted elsewhere and then moved still finds a tileset that lies beside it.
local function read_map(text, file)
  local found_as = {}
  local map, why, line, path = tiled.decode(text, function(wanted)
    local content, missing = file:read(wanted)
    found_as[wanted] = content and wanted or wanted:match("[^/]*$")
    return content or file:read(found_as[wanted]), missing
  end)
  if not map then file:fail(why, line, found_as[path]) end
  return map
end

local function read(text, file)
  if file.extension == "json" and not is_map(text) then return end
  local map = read_map(text, file)
  if map.orientation ~= "orthogonal" then
    file:fail(("this map is %s: in Map Properties, set Orientation to Orthogonal"):format(map.orientation), map.line)
  end
  for _, tileset in ipairs(map.tilesets) do
    if tileset.missing then
      file:warn(("a tileset cannot be read (%s), so its tiles fill a cell each and are dealt: copy it beside the map")
        :format(tileset.missing), tileset.line)
    end
  end
  local given = properties.of(map)
  file.line, file.lines = map.line, properties.in_lower_case(map.property_lines)
  level {
    name = given.name ~= nil and tostring(given.name) or nil,
    order = given.order, kinds = given.kinds, difficulty = given.difficulty,
    tiles = map_tiles(map, given.span, file),
  }
end

importer { extensions = { "tmx", "tmj", "json" }, read = read }
