-- The cards on the table. Each frame they are told where they belong, back to front, and they glide there.
local art = require "view.art"
local look = require "view.look"

local sprites = {}

local GLIDE_RATE, FLIP_TIME = 14, 0.3

---@class view.Sprite: view.Spot
---@field image string
---@field was? string the side that it is turning away from
---@field flip number seconds left of that turn
---@field tint? number[]

---@type table<string, view.Sprite>, table<string, view.Sprite>, view.Sprite[]
local before, placed, order = {}, {}, {}
local step, share = 0, 0

---Starts a frame. A card that is not put again is gone.
---@param dt number
function sprites.begin(dt)
  before, placed, order = placed, {}, {}
  step, share = dt, 1 - math.exp(-GLIDE_RATE * dt)
end

function sprites.clear() placed, order = {}, {} end

---@param key string says which card it is, from frame to frame
---@param image string
---@param x number
---@param y number
---@param scale number
---@param from? view.Spot where it comes from, if it is new
---@return view.Sprite
function sprites.put(key, image, x, y, scale, from)
  local sprite = before[key]
  if not sprite then
    from = from or { x = x, y = y, scale = scale }
    sprite = { x = from.x, y = from.y, scale = from.scale, image = image, flip = 0 }
  end
  if image ~= sprite.image then sprite.was, sprite.image, sprite.flip = sprite.image, image, FLIP_TIME end
  sprite.x, sprite.y = sprite.x + (x - sprite.x) * share, sprite.y + (y - sprite.y) * share
  sprite.scale = sprite.scale + (scale - sprite.scale) * share
  sprite.flip, sprite.tint = math.max(0, sprite.flip - step), nil
  placed[key], order[#order + 1] = sprite, sprite
  return sprite
end

---@param key string
---@return view.Sprite?
function sprites.find(key) return placed[key] end

function sprites.draw()
  for _, sprite in ipairs(order) do
    local facing = 1 - 2 * sprite.flip / FLIP_TIME
    look.ink(sprite.tint or look.white)
    art.draw(facing < 0 and sprite.was or sprite.image, sprite.x, sprite.y, sprite.scale, 0, math.abs(facing))
  end
end

return sprites
