-- Draws one card of any kind, centred on the origin.
local assets = require "view.assets"
local fonts = require "view.fonts"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local shimmer = require "view.shimmer"

local faces = {
  WIDTH = 100,
  HEIGHT = 140,
  ---The deck whose back the cards have.
  ---@type hotdeck.Card?
  deck = nil,
}

local W, H = faces.WIDTH, faces.HEIGHT
local POSTER_W, POSTER_H, POSTER_Y = 90, 108, -11
local RANKS = 13
local FOLDERS = setmetatable({ boss = "blinds", enhancement = "papers" }, { __index = function(folders, kind)
  folders[kind] = tostring(kind) .. "s"
  return folders[kind]
end })
local ranks, crops = {}, setmetatable({}, { __mode = "k" })

-- An ante's plain blinds have no kind.
local function art_of(card)
  return assets.art(card, FOLDERS[card.kind or "boss"])
end

local function draw_stretched(image, x, y, w, h)
  if not image then return end
  local width, height = image:getDimensions()
  love.graphics.draw(image, x - w / 2, y - h / 2, 0, w / width, h / height)
end

-- A picture of any size fills the frame, and loses its edges if it has another shape.
local function draw_poster(image)
  if not crops[image] then
    local width, height = image:getDimensions()
    local scale = math.max(POSTER_W / width, POSTER_H / height)
    width, height = width * scale, height * scale
    crops[image] = love.graphics.newQuad((width - POSTER_W) / 2, (height - POSTER_H) / 2, POSTER_W, POSTER_H,
      width, height)
  end
  love.graphics.draw(image, crops[image], -POSTER_W / 2, POSTER_Y - POSTER_H / 2)
end

-- A card with no art goes by its initial, and by its own colour or one that its key decides.
local function colour_of(card)
  local key, sum = card.key or "", 0
  for index = 1, #key do sum = sum + key:byte(index) * index end
  return card.colour or palette.placeholders[sum % #palette.placeholders + 1]
end

local function draw_initial(card, x, y, limit)
  love.graphics.setColor(palette.cream)
  fonts.number:label(locale.name(card):match("^.[\128-\191]*") or "?", x, y, limit)
end

local function draw_rosette(card)
  love.graphics.setColor(colour_of(card))
  draw_stretched(assets.image("frames", "placeholder"), 0, POSTER_Y, POSTER_W, POSTER_H)
end

---Draws the small picture of a blind, a tag, a stake or a deck, centred on x, y.
---@param card table
---@param x number
---@param y number
---@param size number its height
---@param tint? number[]
function faces.emblem(card, x, y, size, tint)
  local art = art_of(card)
  love.graphics.setColor(tint or art and palette.white or colour_of(card))
  if art then return draw_stretched(art, x, y, size * art:getWidth() / art:getHeight(), size) end
  love.graphics.circle("fill", x, y, size * 0.48, 40)
  love.graphics.setColor(palette.ink)
  love.graphics.circle("fill", x, y, size * 0.36, 40)
  draw_initial(card, x, y, size * 0.4)
end

local function draw_name(card, colour)
  love.graphics.setColor(colour)
  fonts.caption:label(locale.name(card), 0, 56, W - 14)
end

local function draw_frame(card)
  local dark_frame = card.kind ~= "joker" and card.kind and assets.image("frames", card.kind)
  love.graphics.setColor(palette.white)
  draw_stretched(dark_frame or assets.image("frames", "joker"), 0, 0, W, H)
  if palette.badges[card.rarity] then
    love.graphics.setColor(palette.badges[card.rarity])
    assets.draw(assets.image("frames", "gem"), 0, POSTER_Y + POSTER_H / 2 - 2)
  end
  draw_name(card, dark_frame and palette.cream or palette.ink)
end

local function draw_framed(card)
  local art = art_of(card)
  if art then
    draw_poster(art)
  else
    draw_rosette(card)
    draw_initial(card, 0, POSTER_Y, 40)
  end
  draw_frame(card)
end

local function draw_mounted(card)
  love.graphics.setColor(palette.well)
  love.graphics.rectangle("fill", -POSTER_W / 2, POSTER_Y - POSTER_H / 2, POSTER_W, POSTER_H)
  faces.emblem(card, 0, POSTER_Y, 68)
  draw_frame(card)
end

local function draw_back(deck)
  local art = deck and art_of(deck)
  draw_stretched(art or assets.image("papers", "back"), 0, 0, W, H)
end

local function draw_paper(name)
  draw_stretched(assets.image("papers", name or "plain") or assets.image("papers", "plain"), 0, 0, W, H)
end

-- The kinds that are not a poster in a frame.
local DRAW = { tag = draw_mounted, boss = draw_mounted, stake = draw_mounted, deck = draw_back }
DRAW.seal, DRAW.fate, DRAW.lease = draw_mounted, draw_mounted, draw_mounted

function DRAW.card(card)
  draw_paper(card.enhancement)
  local suit = not card.rankless and assets.image("cards", card.suit)
  if not suit then return end
  ranks[card.rank] = ranks[card.rank] or love.graphics.newQuad((card.rank - 2) * W, 0, W, H, RANKS * W, H)
  love.graphics.draw(suit, ranks[card.rank], -W / 2, -H / 2)
end

function DRAW.enhancement(enhancement)
  DRAW.card { enhancement = enhancement.key, rankless = enhancement.rankless, rank = 14, suit = "spades" }
end

function DRAW.pack(pack)
  local art = art_of(pack)
  if not art then return draw_framed(pack) end
  draw_stretched(art, 0, 0, W, H)
  draw_name(pack, palette.cream)
end

local function draw_sticker(kind, key, y)
  if key then faces.emblem({ kind = kind, key = key, name = key }, W / 2 - 13, y, 28) end
end

---Darkens the card that has just been drawn.
function faces.shade()
  love.graphics.setColor(palette.shelf)
  draw_paper()
end

---@param card table? a card of the view, or a definition as one; nil or a hidden one shows its back
function faces.draw(card)
  love.graphics.setColor(palette.white)
  if not card or card.hidden then return draw_back(faces.deck) end
  local draw, edition = DRAW[card.kind] or draw_framed, card.kind == "edition" and card.key or card.edition
  if edition then shimmer.draw(edition, draw, card) else draw(card) end
  love.graphics.setColor(palette.white)
  if card.seal and card.kind == "card" then assets.draw(assets.image("seals", card.seal), -33, 8, 0.9, -0.14) end
  draw_sticker("fate", card.fate, -56)
  draw_sticker("lease", card.lease, card.fate and -28 or -56)
  if card.debuffed or card.inert then
    faces.shade()
    love.graphics.setColor(palette.white)
    assets.draw(assets.image("cards", "cross"), 0, 0)
  end
end

return faces
