-- The window's colours, letters and panels. All is drawn in design pixels, which the viewport fits to the window.
local Lettering = require "hotdeck.ui.lettering"
local Viewport = require "hotdeck.ui.viewport"

local look = {
  WIDTH = 1280, HEIGHT = 720,
  white = { 1, 1, 1 },
  text = { 1, 0.97, 0.89 },
  muted = { 0.78, 0.74, 0.66 },
  gold = { 1, 0.82, 0.36 },
  pink = { 1, 0.74, 0.82 },
  gain = { 0.55, 0.93, 0.62 },
  loss = { 1, 0.55, 0.5 },
  red = { 0.74, 0.15, 0.16 },
  amber = { 0.85, 0.48, 0.1 },
  blue = { 0.17, 0.42, 0.66 },
  wood = { 0.36, 0.19, 0.15 },
  shadow = { 0.12, 0.04, 0.04 },
  panel = { 0.05, 0.04, 0.05, 0.62 },
  dialog = { 0.15, 0.07, 0.08, 0.97 },
  edge = { 1, 0.82, 0.36, 0.45 },
}

local FONTS = "assets/fonts/"
local RADIUS, CORNER_POINTS = 12, 20
local LOW = 0.1 -- the plain font's capitals sit above the middle of its line, by so much of its size
local CHINESE_SIZE = 0.88 -- its characters fill their ems, and would tower over the Latin ones
local OUTLINE_COPIES, OUTLINE_WIDTH = 12, 0.045

-- The runner's own font has any character that an add-on brings.
local function plain_font(size)
  local font = love.graphics.newFont(FONTS .. "LeagueSpartan-Bold.otf", size)
  local chinese = love.graphics.newFont(FONTS .. "NotoSansSC-Bold-subset.otf", math.ceil(size * CHINESE_SIZE))
  font:setFallbacks(chinese, love.graphics.newFont(size))
  return font
end

local function display_font(size)
  local font = love.graphics.newFont(FONTS .. "NotoSerifSC-Bold-subset.otf", size)
  font:setFallbacks(love.graphics.newFont(size))
  return font
end

local plain, display = Lettering.new(plain_font, LOW), Lettering.new(display_font)

look.viewport = Viewport.new(look.WIDTH, look.HEIGHT)

---@param colour number[]
---@param alpha? number multiplies the colour's own
function look.ink(colour, alpha)
  love.graphics.setColor(colour[1], colour[2], colour[3], (colour[4] or 1) * (alpha or 1))
end

---One line centred on a point, in the current colour.
---@param text string
---@param x number
---@param y number
---@param size number
---@param most? number a width that longer text shrinks into
function look.write(text, x, y, size, most)
  plain:line(text, x, y, size, most)
end

---A line of outlined display letters, centred on a point.
---@param text string
---@param x number
---@param y number
---@param size number
---@param colour number[]
---@param most? number a width that longer text shrinks into
function look.headline(text, x, y, size, colour, most)
  local reach = 0.6 + OUTLINE_WIDTH * size
  y = y - 0.06 * size
  look.ink(look.shadow)
  for copy = 1, OUTLINE_COPIES do
    local angle = 2 * math.pi * copy / OUTLINE_COPIES
    display:line(text, x + reach * math.cos(angle), y + reach * (0.3 + math.sin(angle)), size, most)
  end
  look.ink(colour)
  display:line(text, x, y, size, most)
end

---A rounded box centred on a point.
---@param x number
---@param y number
---@param w number
---@param h number
---@param fill number[]
---@param edge? number[]
function look.box(x, y, w, h, fill, edge)
  local radius = math.min(RADIUS, h / 2, w / 2)
  look.ink(fill)
  love.graphics.rectangle("fill", x - w / 2, y - h / 2, w, h, radius, radius, CORNER_POINTS)
  if not edge then return end
  look.ink(edge)
  love.graphics.setLineWidth(1.5)
  love.graphics.rectangle("line", x - w / 2, y - h / 2, w, h, radius, radius, CORNER_POINTS)
end

---A line of text in a box that fits it.
---@param text string
---@param x number
---@param y number
---@param size number
---@param fill number[]
---@param edge? number[]
function look.tag(text, x, y, size, fill, edge)
  local most = look.WIDTH - 4 * size
  look.box(x, y, math.min(most, plain:width(text, size)) + 1.2 * size, 1.55 * size, fill, edge)
  look.ink(look.text)
  look.write(text, x, y, size, most)
end

---A font for the nodes of hotdeck.ui.
---@param size number
---@return table
function look.font(size) return plain:font(size) end

return look
