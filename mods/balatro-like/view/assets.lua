-- Pictures, shaders and sounds, loaded when first needed.
local mods = require "hotdeck.mods"

local assets = {}

local VOICES = 4 -- how many of one sound may overlap

---@type table<string, any>, table<string, table<string, love.Image|false>>
local by_path, by_folder = {}, {}
local sounds = {}

-- What `make` gives for a file, or nil if there is none. A damaged one is reported once.
local function load(path, make)
  if by_path[path] == nil then
    by_path[path] = false
    if love.filesystem.getInfo(path, "file") then
      local loaded, result = pcall(make, path)
      if loaded then by_path[path] = result else print(("%s is not shown: %s"):format(path, result)) end
    end
  end
  return by_path[path] or nil
end

---The picture in a file, or nil if there is none.
---@param path string
---@return love.Image?
local function picture_in(path)
  return load(path, love.graphics.newImage)
end

---The shader in a file, or nil if there is none.
---@param path string
---@return love.Shader?
function assets.shader(path)
  return load(path, love.graphics.newShader)
end

---The picture assets/FOLDER/NAME.png, or nil if there is none.
---@param folder string
---@param name string
---@return love.Image?
function assets.image(folder, name)
  local images = by_folder[folder] or {}
  by_folder[folder] = images
  if images[name] == nil then images[name] = picture_in("assets/" .. folder .. "/" .. name .. ".png") or false end
  return images[name] or nil
end

---A card's `art`, or else assets/FOLDER/KEY.png as the card's own mod has it.
---@param card table
---@param folder string
---@return love.Image?
function assets.art(card, folder)
  local named = card.art and picture_in(card.art)
  if named or not card.definition then return named or card.key and assets.image(folder, card.key) end
  local images, id = by_folder[folder] or {}, card.definition
  by_folder[folder] = images
  if images[id] == nil then
    images[id] = picture_in(mods.path(id, ("assets/%s/%s.png"):format(folder, id:match("[^:]*$")))) or false
  end
  return images[id] or nil
end

---Draws a picture centred on x, y. Pictures are stored at twice their design size.
---@param image love.Image?
---@param x number
---@param y number
---@param scale? number
---@param angle? number
function assets.draw(image, x, y, scale, angle)
  if not image then return end
  local width, height = image:getDimensions()
  scale = (scale or 1) / 2
  love.graphics.draw(image, x, y, angle or 0, scale, scale, width / 2, height / 2)
end

---Makes the next request for a picture that was missing look again, as a mod may have gained it.
function assets.forget_missing()
  by_folder = {}
  for path, image in pairs(by_path) do by_path[path] = image or nil end
end

---@param name string a file in assets/sounds, without its extension
---@param pitch? number
---@param volume? number
function assets.play(name, pitch, volume)
  local voices = sounds[name]
  if not voices then
    voices = { love.audio.newSource("assets/sounds/" .. name .. ".wav", "static"), last = 0 }
    for index = 2, VOICES do voices[index] = voices[1]:clone() end
    sounds[name] = voices
  end
  voices.last = voices.last % VOICES + 1
  local source = voices[voices.last]
  source:stop()
  source:setPitch(pitch or 1)
  source:setVolume(volume or 1)
  source:play()
end

return assets
