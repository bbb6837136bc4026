-- Reads frames that are one PNG file each, in the order of their numbers.
local numbered = {}

-- "Walk_007.PNG" gives "walk" and 7, as does "walk (7).png".
local function split(name)
  local stem, digits = name:lower():match("^(.-)[%s_.(-]*(%d+)%D*%.png$")
  if stem and not name:find("^%.") then return stem, tonumber(digits) end
end

local function list(path)
  local folder, wanted = path:gsub("/+$", ""), nil
  if not love.filesystem.getInfo(folder, "directory") then
    folder, wanted = path:match("^(.-)/?([^/]*)$")
    wanted = wanted:lower():gsub("[%s_.(-]+$", "")
  end
  local files = {}
  for _, name in ipairs(love.filesystem.getDirectoryItems(folder)) do
    local stem, number = split(name)
    if stem and stem == (wanted or stem) then
      files[#files + 1] = { path = folder == "" and name or folder .. "/" .. name, stem = stem, number = number }
    end
  end
  table.sort(files, function(a, b) return a.number < b.number or a.number == b.number and a.path < b.path end)
  return files
end

local function find_clash(files)
  for index = 2, #files do
    local one, other = files[index - 1], files[index]
    if one.number == other.number then
      local fix = one.stem == other.stem and "remove one or renumber it"
        or ('to take one set, end the path with its name, such as "/%s"'):format(other.stem)
      return ("%s and %s are both frame %d (%s)"):format(one.path, other.path, one.number, fix)
    end
  end
end

---@param path string a folder, or a folder and what the names in it begin with
---@return hotdeck.animation.Sheet?
---@return string? problem
function numbered.read(path)
  local files = list(path)
  if #files == 0 then
    return nil, ("%s: found no frames (expected %s/1.png or %s1.png and so on, or the path of an Aseprite .json file)")
      :format(path, path, path)
  end
  local clash = find_clash(files)
  if clash then return nil, clash end

  local frames = {}
  for index, file in ipairs(files) do
    local image = love.graphics.newImage(file.path)
    local width, height = image:getDimensions()
    local quad = love.graphics.newQuad(0, 0, width, height, width, height)
    frames[index] = { image = image, quad = quad, x = 0, y = 0, width = width, height = height }
  end
  return { frames = frames, tags = {} }
end

return numbered
