-- Draws the stock table's places, cards and arrow.
local Board = require "hotdeck.ui.board"
local Marks = require "hotdeck.ui.marks"
local face = require "hotdeck.ui.face"
local panels = require "hotdeck.ui.table_panels"

local paint = {}

local MOST_EDGES = 5

local function draw_slot(spot, skin, edges)
  love.graphics.push()
  love.graphics.translate(spot.x, spot.y)
  love.graphics.scale(spot.scale)
  face.cover(skin.well)
  face.cover(skin.well, "line")
  love.graphics.translate(edges * 1.5, edges * 2)
  for _ = 1, edges do
    face.cover(skin.muted)
    face.cover(skin.ink, "line")
    love.graphics.translate(-1.5, -2)
  end
  love.graphics.pop()
end

local function draw_place(place, skin)
  local label = place.label or panels.title(place.name)
  love.graphics.setLineWidth(1.5)
  if place.as == "pile" then
    local spot, count = Board.spot_in(place, 1, 1), #place.cards
    draw_slot(spot, skin, math.min(MOST_EDGES, math.floor(count / 3)))
    love.graphics.setColor(skin.muted)
    skin.letters:line(label .. "  " .. count, spot.x, spot.y + face.HEIGHT / 2 * spot.scale + 18, 14, place.w + 8)
  elseif place.slots then
    for slot = 1, place.slots do draw_slot(Board.spot_in(place, slot, place.slots), skin, 0) end
  elseif place.as == "row" then
    love.graphics.setColor(skin.well)
    love.graphics.rectangle("fill", place.x - 3, place.y - 3, place.w + 6, place.h + 6, 10)
    local w, first = skin.letters:width(label, 12), Board.spot_in(place, 1, math.max(1, place.count))
    if place.count > 0 and first.x - face.WIDTH / 2 * first.scale < place.x + w + 10 then return end -- it is covered
    love.graphics.setColor(skin.muted[1], skin.muted[2], skin.muted[3], 0.6)
    skin.letters:line(label, place.x + 6 + w / 2, place.y + 10, 12)
  end
end

local function draw_sprite(self, sprite)
  local skin, option = self.skin, self.candidates and self.candidates[sprite.address]
  local pulse, halo = 0.8 + 0.2 * math.sin(self.time * 4), nil
  if option then
    halo = option.picked and skin.accent or self.question.kind == "select" and skin.playable or skin.target
  elseif sprite == self.asking then
    halo = skin.accent
  elseif self.aims and self.aims[sprite.address] then
    halo = skin.target
  elseif self.by_card[sprite.address] and not self.question and not self.aims then
    halo = skin.playable
  end
  if sprite == self.cursor then halo, pulse = skin.text, 1 end
  sprite:draw(skin, halo, pulse, self.candidates ~= nil and not halo and not sprite.pose)
end

local function draw_arrow(self)
  local question, to = self.question, self.cursor and self.cursor.spot or self.pointer
  if self.dragged and not self.dragged.pose then return Marks.arrow(self.dragged, to, self.skin.target, self.time) end
  if not (self.candidates and question.kind ~= "select" and to) then return end
  local from = self.asking or { x = self.screen.width / 2, y = self.screen.height - 40 }
  local aimed = self.hovered and self.candidates[self.hovered.address]
  Marks.arrow(from.spot or from, to, aimed and self.skin.target or self.skin.accent, self.time)
end

---What lies under the panels.
---@param self hotdeck.ui.Table
function paint.cards(self)
  for _, place in ipairs(self.board.places) do draw_place(place, self.skin) end
  for _, sprite in ipairs(self.board.leaving) do sprite:draw(self.skin) end
  local sprites = self.board.sprites
  for index, sprite in ipairs(sprites) do
    local above = sprite.buried and sprites[index + 1]
    local covered = above and above.turn % 1 == 0 and math.abs(above.x - sprite.x) + math.abs(above.y - sprite.y) < 1
    if sprite ~= self.held and sprite ~= self.asking and not covered then draw_sprite(self, sprite) end
  end
  if self.asking and self.asking ~= self.held then draw_sprite(self, self.asking) end
end

---What lies over the panels, and under a dialog.
---@param self hotdeck.ui.Table
function paint.hand(self)
  if self.held then draw_sprite(self, self.held) end
  draw_arrow(self)
end

return paint
