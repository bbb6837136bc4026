-- Draws one card of any kind, centred on the origin.
local assets = require "view.assets"
local fonts = require "view.fonts"
local palette = require "view.palette"
local stage = require "view.stage"

local faces = { WIDTH = 100, HEIGHT = 140 }

local W, H = faces.WIDTH, faces.HEIGHT
local POSTER_W, POSTER_H, POSTER_Y = 90, 108, -11
local RANKS = 13
local FOLDERS = setmetatable({}, { __index = function(folders, kind)
  folders[kind] = tostring(kind) .. "s"
  return folders[kind]
end })
local strips, crops = {}, setmetatable({}, { __mode = "k" })

-- Draws one of `count` cards that lie side by side in a picture.
local function draw_cell(image, index, count)
  if not image then return end
  strips[count] = strips[count] or {}
  strips[count][index] = strips[count][index] or love.graphics.newQuad((index - 1) * W, 0, W, H, count * W, H)
  love.graphics.draw(image, strips[count][index], -W / 2, -H / 2)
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

-- A card with no art gets its initial on a rosette, in a colour that its key decides.
local function draw_placeholder(card, name)
  local key, sum = card.key or name, 0
  for index = 1, #key do sum = sum + key:byte(index) * index end
  love.graphics.setColor(palette.placeholders[sum % #palette.placeholders + 1])
  assets.draw(assets.image("frames", "placeholder"), 0, POSTER_Y)
  love.graphics.setColor(palette.cream)
  fonts.number:label(name:match("^.[\128-\191]*") or "?", 0, POSTER_Y, 40)
end

local function draw_framed(card, tint)
  local name = card.name or card.key or "?"
  local art = card.art and assets.file(card.art) or card.key and assets.image(FOLDERS[card.kind or "joker"], card.key)
  if art then draw_poster(art) else draw_placeholder(card, name) end
  local dark_frame = card.kind ~= "joker" and card.kind and assets.image("frames", card.kind)
  love.graphics.setColor(tint)
  assets.draw(dark_frame or assets.image("frames", "joker"), 0, 0)
  if palette.badges[card.rarity] then
    love.graphics.setColor(palette.badges[card.rarity])
    assets.draw(assets.image("frames", "gem"), 0, POSTER_Y + POSTER_H / 2 - 2)
  end
  love.graphics.setColor(dark_frame and palette.cream or palette.ink)
  fonts.caption:label(name, 0, 56, W - 14)
end

local function draw_playing_card(card)
  assets.draw(assets.image("papers", card.enhancement or "plain") or assets.image("papers", "plain"), 0, 0)
  if card.rankless or not card.suit then return end
  draw_cell(assets.image("cards", card.suit), card.rank - 1, RANKS)
end

local function draw_edition(edition)
  local film, phase = assets.image("editions", edition), 0.5 + 0.5 * math.sin(stage.time * 2)
  love.graphics.setColor(1, 1, 1, math.sqrt(phase))
  draw_cell(film, 1, 2)
  love.graphics.setColor(1, 1, 1, math.sqrt(1 - phase))
  draw_cell(film, 2, 2)
end

---@param card table? a card of the view; nil or a hidden one shows its back
function faces.draw(card)
  local tint = card and card.edition == "negative" and palette.ghost or palette.white
  love.graphics.setColor(tint)
  if not card or card.hidden then return assets.draw(assets.image("papers", "back"), 0, 0) end
  if card.kind == "card" then draw_playing_card(card) else draw_framed(card, tint) end
  if card.edition then draw_edition(card.edition) end
  love.graphics.setColor(palette.white)
  if card.seal then assets.draw(assets.image("seals", card.seal), -33, 8, 0.9, -0.14) end
  if card.debuffed or card.inert then assets.draw(assets.image("cards", "cross"), 0, 0) end
end

return faces
