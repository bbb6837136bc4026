-- The colours, the font and the painters that the card widgets share.
local Lettering = require "hotdeck.ui.lettering"
local face = require "hotdeck.ui.face"
local keys = require "hotdeck.keys"
local nodes = require "hotdeck.ui.nodes"
local scenery = require "hotdeck.ui.scenery"

---@alias hotdeck.ui.Painter fun(card: table, skin: hotdeck.ui.Skin)

---@class hotdeck.ui.Stat
---@field key string of the card
---@field corner "top_left"|"top_right"|"bottom_left"|"bottom_right"
---@field colour? number[]
---@field less? string a token that takes away from it, and so gets no label of its own
---@field lower_is_better? boolean

---@class hotdeck.ui.SkinSpec
---@field font? string a font file
---@field stats? hotdeck.ui.Stat[] the badges of the stock face
---@field art? fun(card: table): string|love.Image|nil by default, the file in the card's `art`
---@field frame? fun(card: table): number[]? the colour of the stock face
---@field caption? fun(card: table): string? a line under its picture
---@field draw_art? fun(card: table, x: number, y: number, w: number, h: number) for a card with no `art`
---@field draw_face? hotdeck.ui.Painter
---@field draw_back? hotdeck.ui.Painter
---@field draw_tokens? hotdeck.ui.Painter
---@field draw_background? fun(width: number, height: number, skin: hotdeck.ui.Skin) in window pixels
---@field [string] any the colours
local DEFAULTS = {
  felt = { 0.06, 0.11, 0.15 }, panel = { 0.1, 0.14, 0.21 }, well = { 1, 1, 1, 0.05 },
  veil = { 0.01, 0.02, 0.04, 0.66 }, paper = { 0.95, 0.92, 0.84 },
  text = { 0.96, 0.95, 0.91 }, muted = { 0.6, 0.67, 0.76 }, ink = { 0.07, 0.07, 0.11 },
  back = { 0.17, 0.2, 0.4 }, button = { 0.2, 0.42, 0.68 }, quiet = { 0.23, 0.28, 0.37 },
  accent = { 0.98, 0.78, 0.35 }, playable = { 0.35, 0.9, 0.6 }, target = { 1, 0.42, 0.33 },
  stats = {
    { key = "cost", corner = "top_left", colour = { 0.18, 0.45, 0.85 }, lower_is_better = true },
    { key = "attack", corner = "bottom_left", colour = { 0.8, 0.5, 0.08 } },
    { key = "health", corner = "bottom_right", colour = { 0.78, 0.18, 0.22 } },
  },
  art = function(card) return card.art end,
  frame = function(card) return scenery.tint(tostring(card.key or card.name), card.inert and 0 or 0.5, 0.36) end,
  caption = function() return nil end,
  draw_art = function(card, ...) scenery.landscape(tostring(card.key or card.name), ...) end,
  draw_face = face.front, draw_back = face.back, draw_tokens = face.tokens,
}

function DEFAULTS.draw_background(width, height, skin)
  skin.pool = skin.pool or love.graphics.newMesh({
    { 0.5, 0.48, 0, 0, 0.35, 0.7, 0.75, 0.22 }, { 0, 0, 0, 0, 0, 0, 0, 0 }, { 1, 0, 0, 0, 0, 0, 0, 0 },
    { 1, 1, 0, 0, 0, 0, 0, 0 }, { 0, 1, 0, 0, 0, 0, 0, 0 }, { 0, 0, 0, 0, 0, 0, 0, 0 },
  }, "fan")
  love.graphics.clear(skin.felt)
  love.graphics.setColor(1, 1, 1)
  love.graphics.draw(skin.pool, 0, 0, 0, width, height)
end

local KEYS = { font = "string" }
for key, value in pairs(DEFAULTS) do KEYS[key] = type(value) end
local BRIGHTNESS = { hovered = 1.25, pressed = 0.8, disabled = 0.5 }

---@class hotdeck.ui.Skin: hotdeck.ui.SkinSpec
---@field letters hotdeck.ui.Lettering
---@field theme hotdeck.ui.Theme for a screen in the same look
local Skin = {}

local function theme_of(skin)
  local theme = { font = skin.letters:font(17), text_colour = skin.text, button_colour = skin.button,
    button_padding = { 10, 18 }, tooltip_colour = skin.ink, draw_text = Lettering.draw_text }

  function theme.draw_box(node, colour, state, focused)
    local light, x, y, w, h = BRIGHTNESS[state] or 1, node.x, node.y, node.w, node.h
    love.graphics.setLineWidth(1)
    if node.style ~= "bare" then
      love.graphics.setColor(0, 0, 0, 0.3)
      love.graphics.rectangle("fill", x, y + 3, w, h, 9)
      love.graphics.setColor(colour[1] * light, colour[2] * light, colour[3] * light, colour[4] or 1)
      love.graphics.rectangle("fill", x, y, w, h, 9)
      love.graphics.setColor(node.style == "lit" and skin.accent or { 1, 1, 1, 0.12 })
      love.graphics.rectangle("line", x, y, w, h, 9)
    end
    if focused then
      love.graphics.setLineWidth(2)
      love.graphics.setColor(skin.text)
      love.graphics.rectangle("line", x - 3, y - 3, w + 6, h + 6, 11)
    end
  end

  return theme
end

---@param spec? hotdeck.ui.SkinSpec
---@return hotdeck.ui.Skin? skin
---@return string? problem
function Skin.new(spec)
  spec = spec or {}
  local problem = keys.check(spec, KEYS)
  if problem then return nil, problem end
  local skin = setmetatable({ images = {} }, { -- a live lookup, so that an edited skin shows at once
    __index = function(_, key) return spec[key] or DEFAULTS[key] or Skin[key] end,
  })
  skin.letters = Lettering.new(function(size)
    return spec.font and love.graphics.newFont(spec.font, size) or love.graphics.newFont(size)
  end)
  skin.theme = theme_of(skin)
  return skin
end

---A card's picture, or nil if it has none or its file is missing.
---@param card table
---@return love.Image?
function Skin:art_of(card)
  local art = self.art(card)
  if type(art) ~= "string" then return art end
  if not self.images[art] and love.filesystem.getInfo(art, "file") then
    self.images[art] = love.graphics.newImage(art)
  end
  return self.images[art]
end

---Draws a card around the origin, with its tokens.
---@param card table
---@param back? boolean shows the back of a card that is not hidden
function Skin:draw_card(card, back)
  if back or card.hidden then self.draw_back(card, self) else self.draw_face(card, self) end
  if card.tokens then self.draw_tokens(card, self) end
end

---A card as a node of a screen.
---@param card table
---@param scale? number
---@param halo? fun(): number[]? the colour of its glow
---@return hotdeck.ui.Node
function Skin:card_node(card, scale, halo)
  scale = scale or 1
  local function draw(x, y, w, h)
    local colour = halo and halo()
    love.graphics.push()
    love.graphics.translate(x + w / 2, y + h / 2)
    love.graphics.scale(scale)
    if colour then face.glow(colour, 1) end
    self:draw_card(card)
    love.graphics.pop()
  end
  return nodes.new("object", { draw, min_width = face.WIDTH * scale, min_height = face.HEIGHT * scale })
end

return Skin
