-- Fonts measured in design pixels but rendered at the window's own resolution, so that text is sharp at any size.
local locale = require "hotdeck.locale"

local BOLD = { latin = "LeagueSpartan-Bold.otf", chinese = "NotoSansSC-Bold-subset.otf" }
local MEDIUM = { latin = "LeagueSpartan-Medium.otf", chinese = "NotoSansSC-Regular-subset.otf" }
local FOLDER = "assets/fonts/"
local CHINESE_SIZE = 0.9 -- its characters fill their ems, and would tower over the Latin ones
local LEADING = 1.15
local BASELINE = 0.33 -- in ems below the middle of a line, which centres the capitals
local ALIGN = { start = "left", center = "center", ["end"] = "right", stretch = "justify" }

---@class view.Font
---@field files { latin: string, chinese: string }
---@field size number
---@field height number
---@field face love.Font
---@field density number the face's pixels per design pixel
---@field top number where the face's first line starts, in its own pixels
local Font = {}
Font.__index = Font

local function font(files, size)
  return setmetatable({ files = files, size = size, height = math.ceil(size * LEADING) }, Font)
end

---@param scale number window pixels per design pixel
function Font:rescale(scale)
  local pixels = math.max(1, math.floor(self.size * scale + 0.5))
  if pixels / self.size == self.density then return end
  self.face, self.density = love.graphics.newFont(FOLDER .. self.files.latin, pixels), pixels / self.size
  local chinese = love.graphics.newFont(FOLDER .. self.files.chinese, math.ceil(pixels * CHINESE_SIZE))
  self.face:setFallbacks(chinese, love.graphics.newFont(pixels)) -- the runner's own font has any other character
  self.face:setLineHeight(self.height * self.density / self.face:getHeight())
  self.top = math.floor(self.height * self.density / 2 + BASELINE * pixels - self.face:getAscent() + 0.5)
end

function Font:getWidth(text) return self.face:getWidth(text) / self.density end

function Font:getHeight() return self.height end

function Font:getWrap(text, limit)
  limit = limit * self.density
  local width, lines = self.face:getWrap(locale.wrap(text, self.face, limit), limit)
  return width / self.density, lines
end

---Draws a w by h block of text centred on x, y. With `align`, it is wrapped at w.
---@param text hotdeck.ui.Text
---@param x number
---@param y number
---@param scale number
---@param w number
---@param h number
---@param align string?
function Font:draw(text, x, y, scale, w, h, align)
  local density = self.density
  local origin_x, origin_y = w * density / 2, h * density / 2 - self.top
  scale = scale / density
  love.graphics.setFont(self.face)
  if align then
    text = locale.wrap(text, self.face, w * density)
    love.graphics.printf(text, x, y, w * density, ALIGN[align], 0, scale, scale, origin_x, origin_y)
  else
    love.graphics.print(text, x, y, 0, scale, scale, origin_x, origin_y)
  end
end

---Draws one line centred on x, y, shrunk if it is wider than `limit`.
---@param text string
---@param x number
---@param y number
---@param limit number
function Font:label(text, x, y, limit)
  local width = self:getWidth(text)
  self:draw(text, x, y, math.min(1, limit / math.max(width, 1)), width, self.height)
end

---@type table<string, view.Font>
return {
  caption = font(BOLD, 14),
  small = font(MEDIUM, 16),
  body = font(MEDIUM, 19),
  button = font(BOLD, 20),
  heading = font(BOLD, 25),
  number = font(BOLD, 38),
  banner = font(BOLD, 56),
}
