-- Draws the draft on its grid, with what the pen is about to do.
local layout = require "rules.layout"
local lettering = require "view.lettering"
local palette = require "view.palette"
local tile = require "view.tile"

local field = {}

local AREA = { x = 9, y = 62, width = 432, height = 540 }
local BORDER = 4
local GROUND, WHOLE_LINE, HALF_LINE = { 0.2, 0.36, 0.25 }, { 1, 1, 1, 0.16 }, { 1, 1, 1, 0.06 }
local BELOW, JUST_BELOW, ABOVE = { 0.42, 0.5, 0.45 }, { 0.6, 0.66, 0.6 }, { 0.75, 0.92, 1, 0.3 }
local GHOST, REFUSED, DOOMED = { 0.75, 1, 0.7, 0.75 }, { 1, 0.3, 0.3, 0.6 }, { 1, 0.55, 0.5 }
local DASH = 10

---@param draft tiles.Draft
---@param x number in design pixels
---@param y number
---@return number x in units
---@return number y
function field.to_units(draft, x, y)
  local bounds = draft.now.field
  local place, scale = tile.fit(bounds, AREA)
  local left, top = place(bounds.x, bounds.y)
  return bounds.x + (x - left) / (scale * tile.WIDTH) * layout.TILE,
    bounds.y + (y - top) / (scale * tile.HEIGHT) * layout.TILE
end

---@param draft tiles.Draft
---@param x number in units
---@param y number
---@return number x in design pixels
---@return number y
function field.to_pixels(draft, x, y)
  return tile.fit(draft.now.field, AREA)(x, y)
end

---Draws a tile in a colour, with a question mark if it is blind.
---@param face tiles.Tile|tiles.Brush
---@param x number
---@param y number
---@param scale number
---@param colour number[]
function field.draw_face(face, x, y, scale, colour)
  love.graphics.setColor(colour)
  tile.draw(face.kind, x, y, scale)
  if not face.blind then return end
  local zoom, blue = face.kind and scale / 2 or scale, palette.blue
  love.graphics.setColor(colour[1] * blue[1], colour[2] * blue[2], colour[3] * blue[3], colour[4])
  lettering.large:print("?", x + (tile.WIDTH - lettering.large:getWidth("?")) / 2 * zoom, y + 8 * zoom, zoom)
end

local function draw_grid(bounds, place)
  local left, top = place(bounds.x, bounds.y)
  local right, bottom = place(bounds.x + bounds.width, bounds.y + bounds.height)
  love.graphics.setColor(palette.ink)
  love.graphics.rectangle("fill", left - BORDER, top - BORDER, right - left + 2 * BORDER, bottom - top + 2 * BORDER)
  love.graphics.setColor(GROUND)
  love.graphics.rectangle("fill", left, top, right - left, bottom - top)
  local step = layout.TILE / 2 * math.ceil(math.max(bounds.width, bounds.height) / AREA.width) -- a vast level thins it
  for x = bounds.x + step, bounds.x + bounds.width - 1, step do
    love.graphics.setColor(x % layout.TILE == 0 and WHOLE_LINE or HALF_LINE)
    love.graphics.rectangle("fill", place(x, 0) - 1, top, 2, bottom - top)
  end
  for y = bounds.y + step, bounds.y + bounds.height - 1, step do
    love.graphics.setColor(y % layout.TILE == 0 and WHOLE_LINE or HALF_LINE)
    love.graphics.rectangle("fill", left, select(2, place(0, y)) - 1, right - left, 2)
  end
end

local function draw_mirror(bounds, place)
  local x, top = place(bounds.x + bounds.width / 2, bounds.y)
  local _, bottom = place(0, bounds.y + bounds.height)
  love.graphics.setColor(palette.gold)
  for y = top, bottom - DASH, 2 * DASH do love.graphics.rectangle("fill", x - 1, y + DASH / 2, 2, DASH) end
end

---The tiles that the pen would add, and as keys those that it would erase or that are in its way.
local function foresee(pen, pointer)
  local ghosts, marked = {}, {}
  if not (pointer and pen:reaches(pointer.x, pointer.y)) then return ghosts, marked end
  if pen.erasing or pen.stroke and pen.stroke.erases then
    for _, doomed in ipairs(pen:erased_at(pointer.x, pointer.y)) do marked[doomed] = true end
  elseif not pen.stroke then
    for index, new in ipairs(pen:tiles_at(pointer.x, pointer.y)) do
      local blockers = pen.draft:blockers(new)
      ghosts[index] = { tile = new, colour = #blockers > 0 and REFUSED or GHOST }
      for _, blocker in ipairs(blockers) do marked[blocker] = true end
    end
  end
  return ghosts, marked
end

---Lower layers are dimmed, and higher ones are only outlines beneath the pen's own, so that they hide nothing.
---@param pen tiles.Pen
---@param pointer? { x: number, y: number } in units
function field.draw(pen, pointer)
  local tiles, bounds = pen.draft.now.tiles, pen.draft.now.field
  local place, scale = tile.fit(bounds, AREA)
  local ghosts, marked = foresee(pen, pointer)
  local function draw(face, colour)
    local x, y = place(face.x, face.y)
    field.draw_face(face, x, y, scale, marked[face] and DOOMED or colour)
  end
  draw_grid(bounds, place)
  for _, other in ipairs(tiles) do
    if other.layer < pen.layer then
      draw(other, other.layer == pen.layer - 1 and JUST_BELOW or BELOW)
    elseif other.layer > pen.layer then
      local x, y = place(other.x, other.y)
      love.graphics.setColor(marked[other] and DOOMED or ABOVE)
      love.graphics.rectangle("line", x + 2.5, y + 2.5, tile.WIDTH * scale - 5, tile.HEIGHT * scale - 5)
    end
  end
  for _, own in ipairs(tiles) do
    if own.layer == pen.layer then draw(own, palette.white) end
  end
  for _, ghost in ipairs(ghosts) do draw(ghost.tile, ghost.colour) end
  if pen.mirroring then draw_mirror(bounds, place) end
end

return field
