-- The pictures in assets/, which tools/assets draws.
local art = {}

art.PIXEL = 2 -- design pixels to one of the art's

local ICONS = {
  take_back = 0, shuffle = 1, move_out = 2, hint = 3, revive = 4, home = 5, sound = 6, muted = 7, star = 8, arrow = 9,
}
local ICON_WIDTH, ICON_HEIGHT = 15, 14

local images, icon_quads = {}, {}

---@param name string
---@return love.Image
function art.image(name)
  images[name] = images[name] or love.graphics.newImage("assets/" .. name .. ".png")
  return images[name]
end

---@param name string
---@param x number of its top left corner
---@param y number
function art.draw(name, x, y)
  love.graphics.draw(art.image(name), x, y, 0, art.PIXEL)
end

---@param name string a key of ICONS
---@param x number of its middle
---@param y number
---@param zoom? number
function art.icon(name, x, y, zoom)
  local image, column, scale = art.image("icons"), ICONS[name], art.PIXEL * (zoom or 1)
  icon_quads[column] = icon_quads[column]
    or love.graphics.newQuad(column * ICON_WIDTH, 0, ICON_WIDTH, ICON_HEIGHT, image:getDimensions())
  love.graphics.draw(image, icon_quads[column], math.floor(x), math.floor(y), 0, scale, scale,
    ICON_WIDTH / 2, ICON_HEIGHT / 2)
end

return art
