-- The arrow that bobs above the tile or the button that a hint names.
local art = require "view.art"
local palette = require "view.palette"
local tile = require "view.tile"

local arrow = {}

local ZOOM, HEIGHT, BOB, SPEED = 1.5, 12, 5, 7

local function draw_above(x, y)
  love.graphics.setColor(palette.white)
  art.icon("arrow", x, y - HEIGHT + BOB * math.sin(SPEED * love.timer.getTime()), ZOOM)
end

---@param hint? tiles.Hint
---@param laid tiles.Table
---@param screen hotdeck.ui.Screen whose buttons have the names of their actions
function arrow.draw(hint, laid, screen)
  if not (hint and hint.action) then return end
  local piece, button = laid.by_id[hint.tile], screen:find(hint.action)
  if piece then draw_above(piece.x + piece.scale * tile.WIDTH / 2, piece.y) end
  if button then draw_above(button.x + button.w / 2, button.y) end
end

return arrow
