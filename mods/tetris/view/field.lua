-- Draws the well, with the stack, the ghost and the falling piece.
local cells = require "view.cells"
local look = require "view.look"
local settings = require "view.settings"
local stack = require "view.stack"
local well = require "view.well"

local field = {}

local RIM, DANGER_ROWS, LOCK_WHITENESS = 5, 4, 0.55
local FILL, GRID = { 0.015, 0.02, 0.055, 0.88 }, { 0.5, 0.6, 1, 0.07 }
local EDGE = { 0.5, 0.7, 1, 0.6 }

local frame = {}

local function draw_well(alarm)
  frame.x, frame.y, frame.w, frame.h = well.x - RIM, well.y - RIM, well.w + 2 * RIM, well.h + 2 * RIM
  look.box(frame, FILL, alarm and look.danger or EDGE)
  look.ink(GRID)
  for x = 1, well.columns - 1 do love.graphics.rectangle("fill", well.x + x * well.size - 0.5, well.y, 1, well.h) end
  for y = 1, well.rows - 1 do love.graphics.rectangle("fill", well.x, well.y + y * well.size - 0.5, well.w, 1) end
  if not alarm then return end
  local depth = 2 * DANGER_ROWS * well.size
  look.ink(look.danger, 0.22 + 0.08 * math.sin(6 * love.timer.getTime()))
  cells.tile(cells.TRAIL, well.x + well.w / 2, well.y + depth / 2, well.w, -depth)
end

local function each_shown(list, draw, ...)
  for _, cell in ipairs(list) do
    if cell[2] <= well.rows + well.HEADROOM then draw(cell[1], cell[2], ...) end
  end
end

local function tile_at(column, row, tile)
  local x, y = well.place(column, row)
  cells.tile(tile, x, y, well.size)
end

local function glow_at(column, row)
  local x, y = well.place(column, row)
  cells.glow(x, y, 3.4 * well.size, 3.4 * well.size)
end

---@param piece tetris.Falling
---@param colour number[]
local function draw_piece(piece, colour)
  look.ink(colour, 0.2)
  each_shown(piece.cells, glow_at)
  if piece.ghost and settings.get("ghost") then
    look.ink(colour, 0.85)
    each_shown(piece.ghost, tile_at, cells.GHOST)
  end
  look.ink(colour)
  each_shown(piece.cells, tile_at, cells.BODY)
  look.ink(look.white)
  each_shown(piece.cells, tile_at, cells.SHINE)
  if piece.lock == 0 then return end
  look.ink(look.white, LOCK_WHITENESS * piece.lock)
  each_shown(piece.cells, tile_at, cells.FLASH)
end

---@param view hotdeck.View
function field.draw(view)
  local piece = view.info.piece
  draw_well(not view.result and stack.height > well.rows - DANGER_ROWS)
  stack.draw()
  if piece then draw_piece(piece, well.colour(view.info, piece.kind)) end
end

return field
