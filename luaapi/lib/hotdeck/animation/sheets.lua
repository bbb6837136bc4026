-- The pictures and tags of each path, which its animations share.
local aseprite = require "hotdeck.animation.aseprite"
local numbered = require "hotdeck.animation.numbered"

local sheets = {}

---@class hotdeck.animation.Frame
---@field image love.Image
---@field quad love.Quad
---@field x number where the quad lies in the untrimmed picture
---@field y number
---@field width number of the untrimmed picture
---@field height number
---@field duration? number seconds

---@class hotdeck.animation.Sheet
---@field frames hotdeck.animation.Frame[]
---@field tags table<string, hotdeck.animation.Tag>

---@type table<string, hotdeck.animation.Sheet?>
local by_path = {}

---Reads a sheet at its first use. After a reload it may be another table.
---@param path string
---@return hotdeck.animation.Sheet
function sheets.of(path)
  if by_path[path] then return by_path[path] end
  local sheet, problem = (path:lower():find("%.json$") and aseprite or numbered).read(path)
  by_path[path] = sheet
  return sheet or error(problem, 0)
end

local function are_all_code(files)
  for _, file in ipairs(files) do
    if not file:find("%.lua$") then return false end
  end
  return true
end

---Reads every sheet again. The runner calls this before the game's love.reloaded.
---@param files string[] those that were saved
function sheets.reloaded(files)
  if are_all_code(files) then return end
  local before = by_path
  by_path = {}
  for path in pairs(before) do pcall(sheets.of, path) end -- an error waits for the next use, which may never come
end

return sheets
