-- Cards as parts of a screen. They rise under the pointer or the focus, and explain themselves.
local assets = require "view.assets"
local faces = require "view.faces"
local fonts = require "view.fonts"
local kit = require "view.screens.kit"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local profile = require "view.profile"
local skin = require "view.skin"
local tooltips = require "view.tooltips"
local ui = require "hotdeck.ui"

local T = locale.text
local W, H = faces.WIDTH, faces.HEIGHT
local RISE, RISE_SPEED = 0.07, 16

local tiles = {}

---@class view.TileSpec
---@field id string
---@field scale? number
---@field width? number less than the card's, for cards that overlap
---@field veiled? boolean it has not been discovered
---@field dimmed? boolean
---@field press? fun()
---@field focusable? boolean

local function draw_veiled(card)
  love.graphics.setColor(palette.well)
  skin.slice("plate", -W / 2, -H / 2, W, H)
  love.graphics.setColor(palette.badges[card.rarity or card.kind] or palette.plain)
  skin.slice("trim", -W / 2, -H / 2, W, H)
  fonts.banner:label("?", 0, 0, W)
end

local function draw_face(card, spec, lift)
  if lift > 0.02 then
    love.graphics.setColor(palette.gold[1], palette.gold[2], palette.gold[3], lift)
    assets.draw(assets.image("skin", "glow"), 0, 0)
  end
  if spec.veiled then return draw_veiled(card) end
  faces.draw(card)
  if spec.dimmed then
    love.graphics.setColor(palette.veil)
    love.graphics.rectangle("fill", -W / 2, -H / 2, W, H, 7)
  end
end

---@param card hotdeck.Card
---@param spec view.TileSpec
---@return hotdeck.ui.Node
function tiles.card(card, spec)
  local scale, lift, node = spec.scale or 1, 0, nil
  local function draw(x, y, _, h)
    local goal = (kit.screen.focused or kit.screen.hovered) == node and 1 or 0
    lift = lift + (goal - lift) * (profile.options.motion and math.min(1, RISE_SPEED * love.timer.getDelta()) or 1)
    love.graphics.push()
    love.graphics.translate(x + W * scale / 2, y + h / 2 - lift * h * RISE / 2)
    love.graphics.scale(scale * (1 + lift * RISE))
    draw_face(card, spec, lift)
    love.graphics.pop()
  end
  node = ui.button {
    ui.object { draw, min_width = spec.width or W * scale, min_height = H * scale },
    id = spec.id, style = "bare", padding = 0, focusable = spec.focusable,
    callback = spec.press and kit.act(spec.press) or function() end,
    tooltip = spec.veiled and T "Not discovered yet. Meet it in a run." or function() return tooltips.card(card) end,
  }
  return node
end

---A card that is only looked at.
---@param card hotdeck.Card
---@param scale number
---@return hotdeck.ui.Node
function tiles.picture(card, scale)
  local function draw(x, y, w, h)
    love.graphics.push()
    love.graphics.translate(x + w / 2, y + h / 2)
    love.graphics.scale(scale)
    faces.draw(card)
    love.graphics.pop()
  end
  return ui.object { draw, min_width = W * scale, min_height = H * scale }
end

return tiles
