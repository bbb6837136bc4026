-- The pixel fonts, as hotdeck.ui can measure them. Text that they lack, such as Chinese, is in LÖVE's own font.
local art = require "view.art"
local palette = require "view.palette"

local GLYPHS = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"
local FOREIGN_SHARE = 0.75 -- of a line's height, for the size of that font
local OUTLINE = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 1 } } -- offsets, for that font too
local ALIGN = { start = "left", center = "center", ["end"] = "right", stretch = "justify" }

---@class tiles.Lettering
---@field private file string
---@field private spacing integer between glyphs, in the art's pixels
---@field private height integer of a line
---@field private outlined? boolean
---@field private pixels? love.Font
---@field private foreign? love.Font
local Lettering = {}
Lettering.__index = Lettering

---@private
---@return love.Font
---@return number scale
function Lettering:font_for(text)
  if type(text) == "string" and text:find("[\128-\255]") then
    self.foreign = self.foreign or love.graphics.newFont(math.floor(self.height * FOREIGN_SHARE))
    return self.foreign, 1
  end
  if not self.pixels then
    self.pixels = love.graphics.newImageFont("assets/" .. self.file .. ".png", GLYPHS, self.spacing)
    self.pixels:setLineHeight(self.height / art.PIXEL / self.pixels:getHeight())
  end
  return self.pixels, art.PIXEL
end

function Lettering:getHeight() return self.height end

function Lettering:getWidth(text)
  local font, scale = self:font_for(text)
  return font:getWidth(text) * scale
end

function Lettering:getWrap(text, limit)
  local font, scale = self:font_for(text)
  local width, lines = font:getWrap(text, limit / scale)
  return width * scale, lines
end

local function put(text, x, y, scale, limit, align)
  if limit then
    love.graphics.printf(text, x, y, limit, ALIGN[align or "start"], 0, scale)
  else
    love.graphics.print(text, x, y, 0, scale)
  end
end

---Draws in the current colour.
---@param text string|table
---@param x number of the top left corner
---@param y number
---@param zoom? number
---@param width? number to wrap at, before the zoom
---@param align? hotdeck.ui.Align
function Lettering:print(text, x, y, zoom, width, align)
  local font, scale = self:font_for(text)
  zoom = zoom or 1
  x, y = math.floor(x), math.floor(y + (self.height - font:getHeight() * scale) / 2 * zoom)
  love.graphics.setFont(font)
  if self.outlined and font == self.foreign then
    love.graphics.push("all")
    love.graphics.setColor(palette.ink)
    for _, by in ipairs(OUTLINE) do put(text, x + by[1], y + by[2], zoom, width, align) end
    love.graphics.pop()
  end
  put(text, x, y, scale * zoom, width and width / scale, align)
end

return {
  -- With a dark outline, for light colours on any ground.
  normal = setmetatable({ file = "font_outlined", spacing = -1, height = 22, outlined = true }, Lettering),
  large = setmetatable({ file = "font_bold", spacing = -1, height = 42, outlined = true }, Lettering),
  -- With none, for dark colours on a light ground.
  plain = setmetatable({ file = "font", spacing = 1, height = 22 }, Lettering),
}
