-- A view may write only to the save folder, so levels are saved in an add-on there, which the runner then loads.
local storage = { ADD_ON = "my-levels" }

local FOLDER = "addons/" .. storage.ADD_ON
local LEVELS = FOLDER .. "/levels"
local MANIFEST = ([[
return {
  id = %q,
  version = "1.0.0",
  api = 1,
  depends = { tiles = "^1.0" },
  content = { "levels" },
}
]]):format(storage.ADD_ON)

local OTHER_FORMATS = { tmx = true, tmj = true, json = true }
local WINDOWS_DEVICES = { con = true, prn = true, aux = true, nul = true }

---A file's name that any system takes. Letters of other scripts stay.
local function key_of(name)
  local key = name:lower():gsub("[^%w\128-\255]+", "_"):gsub("^_", ""):gsub("_$", "")
  if key == "" then return "level" end
  return (WINDOWS_DEVICES[key] or key:match("^com%d$") or key:match("^lpt%d$")) and key .. "_level" or key
end

---The file that holds the level of that key, in whatever letter case or format.
local function existing(key)
  for _, file in ipairs(love.filesystem.getDirectoryItems(LEVELS)) do
    local stem, extension = file:lower():match("^(.*)%.(%w+)$")
    if stem == key and (extension == "lua" or OTHER_FORMATS[extension]) then return file, extension end
  end
end

---@class tiles.Saving
---@field outcome "saved"|"taken"|"failed" taken: another level has that file
---@field path? string as the system knows it
---@field why? string it failed

---@param name string of the level
---@param text string
---@param replace? true|string overwrites any level of that name, or only one that has this text
---@return tiles.Saving
function storage.save(name, text, replace)
  local key = key_of(name)
  local file, extension = existing(key)
  local path = LEVELS .. "/" .. (file or key .. ".lua")
  local whole_path = love.filesystem.getSaveDirectory() .. "/" .. path
  if OTHER_FORMATS[extension] then
    return { outcome = "failed", why = ("%s has that name already. Choose another."):format(file) }
  elseif file and not (replace == true or replace and replace == love.filesystem.read(path)) then
    return { outcome = "taken", path = whole_path }
  elseif not love.filesystem.createDirectory(LEVELS) then
    return { outcome = "failed", path = whole_path, why = "Its folder cannot be made. Is the place read-only?" }
  end
  local done, why = love.filesystem.write(path, text)
  if done and not love.filesystem.getInfo(FOLDER .. "/mod.lua") then
    done, why = love.filesystem.write(FOLDER .. "/mod.lua", MANIFEST)
  end
  if not done then return { outcome = "failed", path = whole_path, why = why } end
  return { outcome = "saved", path = whole_path }
end

return storage
