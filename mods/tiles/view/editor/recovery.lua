-- Keeps the draft in the save folder, finished or not, so that closing the window loses nothing.
local Draft = require "view.editor.draft"
local json = require "hotdeck.json"
local layout = require "rules.layout"
local sources = require "rules.sources"

local recovery = {}

local FILE, FORMAT = "editor-draft.json", 1

local is_newer = false

---Enough of JSON for a version. The keys of its `triples` become strings.
local function encode(data, is_list)
  if type(data) == "string" then
    return '"' .. data:gsub('[%c"\\]', function(mark) return ("\\u%04x"):format(mark:byte()) end) .. '"'
  elseif type(data) ~= "table" then
    return tostring(data)
  end
  local parts = {}
  for key, inner in pairs(data) do
    parts[#parts + 1] = (is_list and "" or '"' .. key .. '":') .. encode(inner, key == "tiles")
  end
  return (is_list and "[%s]" or "{%s}"):format(table.concat(parts, ","))
end

---A folder that cannot be written is reported when the level is saved, rather than after every stroke.
---@param version tiles.Version
function recovery.keep(version)
  if not is_newer then love.filesystem.write(FILE, encode { format = FORMAT, draft = version }) end
end

local function whole(given, most) return type(given) == "number" and given % 1 == 0 and given >= 1 and given <= most end

local function read_triples(stored)
  local triples = {}
  for kind = 1, type(stored) == "table" and layout.KINDS or 0 do triples[kind] = tonumber(stored[tostring(kind)]) end
  return next(triples) and triples or nil
end

local function read_field(stored)
  if type(stored) ~= "table" or type(stored.x) ~= "number" or type(stored.y) ~= "number" then return nil end
  local widest = layout.MOST_TILES * layout.TILE
  return whole(stored.width, widest) and whole(stored.height, widest) and stored or nil
end

---As much of the kept draft as is sound, or nil if there is none.
---@return tiles.Version?
---@return string? newer the path of a draft in a later format, which is then never written over
function recovery.restore()
  local kept = json.decode(love.filesystem.read(FILE) or "")
  is_newer = type(kept) == "table" and type(kept.format) == "number" and kept.format > FORMAT
  if is_newer then return nil, love.filesystem.getSaveDirectory() .. "/" .. FILE end
  local stored = type(kept) == "table" and kept.format == FORMAT and kept.draft
  if type(stored) ~= "table" or type(stored.tiles) ~= "table" then return nil end
  local tiles = {}
  sources.read({ tiles = stored.tiles }, function(tile) tiles[#tiles + 1] = tile end, function() end)
  table.sort(tiles, function(a, b) return a.layer < b.layer end)
  local version = Draft.version_of {
    tiles = tiles, name = type(stored.name) == "string" and stored.name or nil, order = tonumber(stored.order),
    kinds = whole(stored.kinds, layout.KINDS) and stored.kinds or nil, triples = read_triples(stored.triples),
    difficulty = whole(stored.difficulty, layout.HARDEST) and stored.difficulty or nil, saved = stored.saved,
  }
  version.field = read_field(stored.field) or version.field
  return version
end

return recovery
