-- The look of the cards. One with `art = "assets/NAME.png"` shows that; any other gets a picture that its id decides.
local sketch = require "hotdeck.ui.sketch"

local FRAMES = { farm = { 0.6, 0.42, 0.1 }, town = { 0.27, 0.32, 0.58 }, wild = { 0.13, 0.42, 0.3 } }

---@type table<string, fun(pen: hotdeck.ui.Pen, x: number, ground: number)>
local MOTIFS = {}

function MOTIFS.farm(pen, x, ground)
  local top = ground - pen:between(8, 18)
  pen:shape({ 0.6, 0.42, 0.1 }, { x - 1, top, x + 1, top, x + 1, ground, x - 1, ground })
  pen:oval({ 1, pen:between(0.7, 0.9), 0.3 }, x, top - 4, 4, 9)
end

function MOTIFS.town(pen, x, ground)
  local top = ground - pen:between(12, 30)
  pen:shape({ 0.96, 0.9, 0.8 }, { x - 7, top, x + 7, top, x + 7, ground, x - 7, ground }, { 0.75, 0.68, 0.62 })
  pen:shape({ pen:between(0.4, 0.85), 0.25, 0.25 }, { x, top - 11, x + 9, top, x - 9, top })
  pen:oval({ 0.25, 0.22, 0.35 }, x, top + 6, 2, 3)
end

function MOTIFS.wild(pen, x, ground)
  local top = ground - pen:between(22, 44)
  pen:shape({ 0.2, pen:between(0.45, 0.6), 0.35 }, { x, top, x + 12, ground, x - 12, ground }, { 0.05, 0.22, 0.2 })
end

---@param pen hotdeck.ui.Pen
local function paint(pen, card)
  local w, h = pen.half_w, pen.half_h
  pen:shape({ pen:between(0.2, 0.6), 0.5, 0.8 }, { -w, -h, w, -h, w, h, -w, h }, { 1, pen:between(0.6, 0.95), 0.65 })
  pen:oval({ 1, 0.97, 0.8 }, pen:between(-35, 35), 14 - h, 8)
  pen:oval({ 0.42, 0.62, 0.42 }, pen:between(-40, 40), h, 70, 28)
  pen:oval({ 0.3, 0.52, 0.28 }, pen:between(-20, 20), h, 80, 14)
  local motif = MOTIFS[card.type] or MOTIFS.wild
  for x = -40, 40, pen:pick { 16, 20, 26 } do motif(pen, x, h - pen:between(2, 7)) end
end

---@type hotdeck.ui.SkinSpec
return {
  felt = { 0.06, 0.13, 0.12 },
  frame = function(card) return FRAMES[card.type] end,
  caption = function(card) return card.type end,
  draw_art = function(card, x, y, w, h) sketch.draw(card.key or "", { x = x, y = y, w = w, h = h }, paint, card) end,
}
