-- Text that stays sharp at any zoom: it is measured at one size, and drawn with the font nearest its size on screen.
local locale = require "hotdeck.locale"

local MEASURED_SIZE, SMALLEST, LARGEST = 32, 6, 96
local LINE_HEIGHT, SHRINK = 1.2, 0.92
local MOST_REMEMBERED = 2000
local SHARE = { start = 0, center = 0.5, ["end"] = 1, stretch = 0 }

---@class hotdeck.ui.Lettering
---@field private load fun(size: integer): love.Font
---@field private drop number
---@field private fonts table<integer, love.Font>
---@field private fitted table<string, { lines: string[], size: number }>
---@field private remembered integer
local Lettering = {}
Lettering.__index = Lettering

---@param load fun(size: integer): love.Font
---@param drop? number lowers each line by this share of its size, for a font whose capitals sit high
---@return hotdeck.ui.Lettering
function Lettering.new(load, drop)
  return setmetatable({ load = load, drop = drop or 0, fonts = {}, fitted = {}, remembered = 0 }, Lettering)
end

local function font_of(self, size)
  self.fonts[size] = self.fonts[size] or self.load(size)
  return self.fonts[size]
end

---@param text string
---@param size number
---@return number
function Lettering:width(text, size)
  return font_of(self, MEASURED_SIZE):getWidth(text) * size / MEASURED_SIZE
end

local function wrap(self, text, size, width)
  local font, limit = font_of(self, MEASURED_SIZE), width * MEASURED_SIZE / size
  local _, lines = font:getWrap(locale.wrap(text, font, limit), limit)
  for index, line in ipairs(lines) do lines[index] = line:match("^(.-) *$") end
  return lines
end

---Wraps text at the largest size, up to `size`, at which it fits a box. Lines that never fit are left out.
---@param text string
---@param size number
---@param w number
---@param h number
---@return string[] lines
---@return number size
function Lettering:fit(text, size, w, h)
  local key = size .. " " .. w .. " " .. h .. " " .. text
  if not self.fitted[key] then
    local lines = wrap(self, text, size, w)
    while #lines * size * LINE_HEIGHT > h and size * SHRINK >= SMALLEST do
      size = size * SHRINK
      lines = wrap(self, text, size, w)
    end
    local room = math.max(1, math.floor(h / (size * LINE_HEIGHT)))
    if #lines > room then lines = { unpack(lines, 1, room) } lines[room] = lines[room] .. "..." end
    if self.remembered >= MOST_REMEMBERED then self.fitted, self.remembered = {}, 0 end
    self.fitted[key], self.remembered = { lines = lines, size = size }, self.remembered + 1
  end
  return self.fitted[key].lines, self.fitted[key].size
end

local function sharp_size(size)
  local x, y = love.graphics.transformPoint(0, 0)
  local below_x, below_y = love.graphics.transformPoint(0, size)
  local pixels = math.sqrt((below_x - x) ^ 2 + (below_y - y) ^ 2)
  local step = pixels > 24 and 4 or 1 -- a zoom would otherwise load a font for every size that it passes
  return math.max(SMALLEST, math.min(LARGEST, math.ceil(pixels / step - 0.01) * step))
end

---Draws one line centred on a point, in the current colour.
---@param text string
---@param x number
---@param y number
---@param size number
---@param most? number a width that longer text shrinks into
function Lettering:line(text, x, y, size, most)
  if most then size = size * math.min(1, most / math.max(1, self:width(text, size))) end
  local pixels = sharp_size(size)
  local font, scale = font_of(self, pixels), size / pixels
  local width = font:getWidth(text)
  local across = math.min(scale, self:width(text, size) / math.max(1, width)) -- small fonts round their widths up
  y = y + self.drop * size
  love.graphics.setFont(font)
  love.graphics.print(text, x, y, 0, across, scale, math.floor(width / 2), math.floor(font:getHeight() / 2))
end

---Draws wrapped text in a box centred on a point, as large as fits.
---@param text string
---@param x number
---@param y number
---@param size number
---@param w number
---@param h number
---@param align? hotdeck.ui.Align centred by default
function Lettering:block(text, x, y, size, w, h, align)
  local lines, fitted = self:fit(text, size, w, h)
  for index, line in ipairs(lines) do
    local shift = align and (w - self:width(line, fitted)) * (SHARE[align] - 0.5) or 0
    self:line(line, x + shift, y + (index - (#lines + 1) / 2) * fitted * LINE_HEIGHT, fitted)
  end
end

---One size of it, as a `font` for the nodes of a screen whose theme has `Lettering.draw_text`.
---@param size number
---@return table
function Lettering:font(size)
  return {
    letters = self, size = size,
    getWidth = function(_, text) return math.ceil(self:width(text, size)) end,
    getHeight = function() return math.ceil(size * LINE_HEIGHT) end,
    getWrap = function(_, text, width) return width, wrap(self, text, size, width) end,
  }
end

---A theme's `draw_text`, for such fonts.
---@type hotdeck.ui.DrawText
function Lettering.draw_text(text, font, x, y, scale, w, h, align)
  if align then return font.letters:block(text, x, y, font.size * scale, w, h + 1, align) end
  font.letters:line(text, x, y, font.size * scale)
end

return Lettering
