-- Reads the sheet and the JSON that Aseprite's "Export Sprite Sheet" writes, in the hash or the array form.
local json = require "hotdeck.json"
local timeline = require "hotdeck.animation.timeline"

local aseprite = {}

-- In the hash form too, the frames play in the order of the text, which `pairs` keeps.
local function entries_of(frames)
  local entries = {}
  for _, entry in pairs(type(frames) == "table" and frames or {}) do entries[#entries + 1] = entry end
  return entries
end

local function has_numbers(value, ...)
  for _, key in ipairs { ... } do
    if type(value) ~= "table" or type(value[key]) ~= "number" then return false end
  end
  return true
end

local function read_frame(entry, image)
  local area = type(entry) == "table" and entry.frame or {}
  if not has_numbers(area, "x", "y", "w", "h") then return nil, 'needs a "frame" with x, y, w and h' end
  local width, height = image:getDimensions()
  if math.min(area.x, area.y, area.w, area.h) < 0 or area.x + area.w > width or area.y + area.h > height then
    return nil, ("lies outside the picture, which is %d by %d (export both files again)"):format(width, height)
  end
  if entry.rotated == true then return nil, "is rotated (pack the sheet without rotation)" end
  if entry.duration ~= nil and not (has_numbers(entry, "duration") and entry.duration > 0) then
    return nil, 'needs a "duration" above 0, in milliseconds'
  end
  local offset = has_numbers(entry.spriteSourceSize, "x", "y") and entry.spriteSourceSize or { x = 0, y = 0 }
  local size = has_numbers(entry.sourceSize, "w", "h") and entry.sourceSize or area
  return {
    image = image, quad = love.graphics.newQuad(area.x, area.y, area.w, area.h, width, height),
    x = offset.x, y = offset.y, width = size.w, height = size.h, duration = entry.duration and entry.duration / 1000,
  }
end

local function read_tag(entry, count)
  if not (has_numbers(entry, "from", "to") and type(entry.name) == "string") then
    return nil, 'a tag needs a "name", a "from" and a "to"'
  end
  local from, to = entry.from, entry.to
  if from % 1 ~= 0 or to % 1 ~= 0 or from < 0 or from > to or to >= count then
    return nil, ('tag "%s" runs from %s to %s, but the frames are 0 to %d (export the empty frames too)')
      :format(entry.name, from, to, count - 1)
  end
  local repeats = tonumber(entry["repeat"]) or entry["repeat"] -- Aseprite writes it in quotes
  local tag = { from = from + 1, to = to + 1, direction = entry.direction, repeats = repeats }
  local problem = timeline.check(tag)
  if problem then return nil, ('tag "%s": %s'):format(entry.name, problem) end
  return tag
end

-- Old versions name the picture by its whole path on the artist's machine, and files get renamed in pairs.
local function find_picture(path, meta)
  local folder, stem = path:match("^(.-)([^/]*)%.[^.]*$")
  local named = type(meta.image) == "string" and meta.image:match("[^/\\]+$") or stem .. ".png"
  local present = love.filesystem.getDirectoryItems(folder)
  for _, wanted in ipairs { named, stem .. ".png" } do
    for _, name in ipairs(present) do
      if name:lower() == wanted:lower() then return folder .. name end
    end
  end
  return nil, ("its picture %s is missing"):format(folder .. named)
end

---@return hotdeck.animation.Sheet?
---@return string? problem
---@return any part of the data that has it
local function read_sheet(path, data)
  local entries = entries_of(type(data) == "table" and data.frames)
  if #entries == 0 then return nil, 'it has no "frames" (expected the JSON of Aseprite\'s Export Sprite Sheet)' end
  local meta = type(data.meta) == "table" and data.meta or {}
  local picture, missing = find_picture(path, meta)
  if not picture then return nil, missing, meta end

  local image, sheet = love.graphics.newImage(picture), { frames = {}, tags = {} }
  for index, entry in ipairs(entries) do
    local frame, problem = read_frame(entry, image)
    if not frame then return nil, ("frame %d %s"):format(index, problem), entry end
    sheet.frames[index] = frame
  end
  for _, entry in ipairs(entries_of(meta.frameTags)) do
    local tag, problem = read_tag(entry, #entries)
    if not tag then return nil, problem, entry end
    sheet.tags[entry.name] = sheet.tags[entry.name] or tag
  end
  return sheet
end

---@param path string of the JSON
---@return hotdeck.animation.Sheet?
---@return string? problem
function aseprite.read(path)
  local text, unreadable = love.filesystem.read(path)
  if not text then return nil, tostring(unreadable) end
  local lines = {}
  local data, message, line = json.decode(text, lines)
  if message then return nil, ("%s:%d: %s"):format(path, line or 1, message) end
  local sheet, problem, part = read_sheet(path, data)
  return sheet, problem and ("%s:%d: %s"):format(path, lines[part] or 1, problem)
end

return aseprite
