-- The stock look of a card. Each painter draws around the origin, at WIDTH by HEIGHT.
local Log = require "hotdeck.ui.log"
local locale = require "hotdeck.locale"
local scenery = require "hotdeck.ui.scenery"

local face = { WIDTH = 120, HEIGHT = 168, CORNER = 9 }

local W, H = face.WIDTH, face.HEIGHT
local ART = { x = -W / 2 + 6, y = -H / 2 + 27, w = W - 12, h = 58, tall = 116 }
local CORNERS = { top_left = { -1, -1 }, top_right = { 1, -1 }, bottom_left = { -1, 1 }, bottom_right = { 1, 1 } }
local BADGE, WHITE = 13, { 1, 1, 1 }
local INKS = { better = { 0, 0.48, 0.14 }, worse = { 0.8, 0.02, 0.06 } }

local function plate(inset, mode)
  love.graphics.rectangle(mode or "fill", inset - W / 2, inset - H / 2, W - 2 * inset, H - 2 * inset,
    math.max(2, face.CORNER - inset))
end

-- A picture of any shape fills the frame, and loses its edges.
local function draw_art(image, x, y, w, h, skin)
  local width, height = image:getDimensions()
  local scale = math.max(w / width, h / height)
  width, height = width * scale, height * scale
  skin.crop = skin.crop or love.graphics.newQuad(0, 0, 1, 1, 1, 1)
  skin.crop:setViewport((width - w) / 2, (height - h) / 2, w, h, width, height)
  love.graphics.setColor(1, 1, 1)
  love.graphics.draw(image, skin.crop, x, y)
end

---What a badge shows, and whether that is better or worse than the card's base.
---@param card table
---@param stat hotdeck.ui.Stat
---@return any value
---@return "better"|"worse"|nil
function face.stat(card, stat)
  local value = card[stat.key]
  if type(value) ~= "number" then return value end
  local lost, base = stat.less and card.tokens and card.tokens[stat.less] or 0, card.base and card.base[stat.key]
  if lost > 0 then return value - lost, "worse" end
  if type(base) ~= "number" or base == value then return value end
  return value, (value < base) == (stat.lower_is_better == true) and "better" or "worse"
end

local function stand_upright()
  local x, y = love.graphics.transformPoint(0, 0)
  local right_x, right_y = love.graphics.transformPoint(1, 0)
  love.graphics.rotate(-math.atan2(right_y - y, right_x - x))
end

local function draw_stats(card, skin)
  for _, stat in ipairs(skin.stats) do
    local corner, value, change = CORNERS[stat.corner] or CORNERS.top_right, face.stat(card, stat)
    if type(value) == "number" or type(value) == "string" then
      local x, y = corner[1] * (W / 2 - 9), corner[2] * (H / 2 - 10)
      love.graphics.setColor(skin.ink)
      love.graphics.circle("fill", x, y, BADGE + 2)
      love.graphics.setColor(stat.colour or skin.button)
      love.graphics.circle("fill", x, y, BADGE)
      if change then -- on paper, where either colour reads well
        love.graphics.setColor(skin.paper)
        love.graphics.circle("fill", x, y, BADGE - 2)
      end
      love.graphics.setColor(INKS[change] or WHITE)
      love.graphics.push()
      love.graphics.translate(x, y)
      if card.rotation then stand_upright() end
      skin.letters:line(tostring(value), 0, 0, 18, 2 * BADGE - 4)
      love.graphics.pop()
    end
  end
end

---@param card table a card of a view, or any table with a `name` and perhaps `text`
---@param skin hotdeck.ui.Skin
function face.front(card, skin)
  local text, art = locale.describe(card), skin:art_of(card)
  local art_h, caption = text == "" and ART.tall or ART.h, skin.caption(card)
  love.graphics.setColor(skin.ink)
  plate(0)
  love.graphics.setColor(skin.frame(card) or skin.quiet)
  plate(2)
  if art then
    draw_art(art, ART.x, ART.y, ART.w, art_h, skin)
  else
    skin.draw_art(card, ART.x, ART.y, ART.w, art_h)
  end
  if text ~= "" then
    local top = ART.y + art_h + 3
    local h = H / 2 - 6 - top
    love.graphics.setColor(skin.paper)
    love.graphics.rectangle("fill", ART.x, top, ART.w, h, 4)
    love.graphics.setColor(skin.ink)
    skin.letters:block(text, 0, top + h / 2 - 5, 12, ART.w - 8, h - 15)
  end
  if caption then
    local w = math.min(skin.letters:width(caption, 9) + 14, W - 48)
    love.graphics.setColor(skin.ink)
    love.graphics.rectangle("fill", -w / 2, H / 2 - 14, w, 14, 5)
    love.graphics.setColor(skin.text)
    skin.letters:line(caption, 0, H / 2 - 7, 9, w - 8)
  end
  love.graphics.setColor(skin.text)
  skin.letters:line(locale.name(card), card.cost and 9 or 0, -H / 2 + 15, 13, card.cost and W - 34 or W - 14)
  draw_stats(card, skin)
end

---@param _ table the card, which may be hidden
---@param skin hotdeck.ui.Skin
function face.back(_, skin)
  love.graphics.setColor(skin.ink)
  plate(0)
  love.graphics.setColor(skin.back)
  plate(2)
  love.graphics.setColor(skin.accent[1], skin.accent[2], skin.accent[3], 0.55)
  love.graphics.setLineWidth(1.5)
  plate(8, "line")
  love.graphics.circle("line", 0, 0, 36)
  for side = -1, 1, 2 do scenery.star(0, side * 57, 4, 9) end
  love.graphics.setColor(skin.accent)
  scenery.star(0, 0, 8, 30)
  love.graphics.setColor(skin.back)
  love.graphics.circle("fill", 0, 0, 6)
end

---A label for each kind of token, down the card's right side.
---@param card table
---@param skin hotdeck.ui.Skin
function face.tokens(card, skin)
  local names = {}
  for name in pairs(card.tokens) do
    if card.hidden or not Log.stat_lessened_by(skin.stats, name) then names[#names + 1] = name end
  end
  table.sort(names)
  for index, name in ipairs(names) do
    local label = card.tokens[name] .. " " .. locale.text(name)
    local w, y = math.min(skin.letters:width(label, 14) + 14, W - 10), ART.y + 3 + (index - 1) * 23
    love.graphics.setColor(skin.paper)
    love.graphics.rectangle("fill", W / 2 + 2 - w, y - 1, w + 2, 22, 11)
    love.graphics.setColor(scenery.tint(name, 0.75, 0.5))
    love.graphics.rectangle("fill", W / 2 + 3 - w, y, w, 20, 10)
    love.graphics.setColor(1, 1, 1)
    skin.letters:line(label, W / 2 + 3 - w / 2, y + 10, 14, w - 10)
  end
end

---A halo, to draw before the card.
---@param colour number[]
---@param strength number from 0 to 1
function face.glow(colour, strength)
  for ring = 1, 5 do
    love.graphics.setColor(colour[1], colour[2], colour[3], strength / ring ^ 1.6)
    plate(-0.5 - 2.2 * ring)
  end
end

---Covers the card's shape.
---@param colour number[]
---@param mode? "fill"|"line"
function face.cover(colour, mode)
  love.graphics.setColor(colour)
  plate(0, mode)
end

return face
