-- The pictures in assets/, which tools/assets draws.
local cards = require "rules.cards"

local art = { CARD_WIDTH = 116, CARD_HEIGHT = 160, BACK = "cards/back" }

local DENSITY = 2 -- pixels of a file to a design pixel
local JOKERS = { B = "cards/joker_small", R = "cards/joker_big" }

local images = {}

---@param name string a file in assets/, less its extension
---@return love.Image
function art.image(name)
  if not images[name] then
    images[name] = love.graphics.newImage("assets/" .. name .. ".png", { mipmaps = true })
    images[name]:setMipmapFilter("linear", 0.5)
  end
  return images[name]
end

---The name of a card's picture.
---@param id doudizhu.CardId
---@return string
function art.face(id)
  local card = cards.by_id[id]
  return JOKERS[card.rank] or ("cards/%ss_%s"):format(card.suit, card.rank == "T" and "10" or card.rank:lower())
end

---Draws a picture centred on a point, in the current colour.
---@param name string
---@param x number
---@param y number
---@param scale? number
---@param angle? number
---@param squeeze? number the share of its width that it keeps
function art.draw(name, x, y, scale, angle, squeeze)
  local image = art.image(name)
  local w, h = image:getDimensions()
  scale = (scale or 1) / DENSITY
  love.graphics.draw(image, x, y, angle or 0, scale * (squeeze or 1), scale, w / 2, h / 2)
end

---A seat's portrait, with the hat of its role.
---@param seat integer
---@param role? string
---@param x number
---@param y number
---@param scale number
function art.portrait(seat, role, x, y, scale)
  love.graphics.setColor(1, 1, 1)
  y = y - 8 * scale -- the picture has room above for a hat
  art.draw("seats/" .. seat, x, y, scale)
  if role then art.draw("seats/" .. role, x, y, scale) end
end

return art
