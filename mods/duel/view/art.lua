-- A picture for every card, from its faction, its type and its id, so that a new card needs no file.
local figures = require "view.figures"
local scenery = require "hotdeck.ui.scenery"
local sketch = require "hotdeck.ui.sketch"

local art = {}

-- In turns of the colour wheel. Any other faction's name decides its hue.
local HUES = { ember = 0.03, tide = 0.56, grove = 0.3, dusk = 0.76, neutral = 0.1 }
local MOON = { 1, 0.96, 0.82, 0.75 }

local function hue_of(card)
  local faction = card.faction or "neutral"
  return HUES[faction] or scenery.seed(faction) % 360 / 360, faction == "neutral" and 0.45 or 1
end

---@param card hotdeck.Card
---@return number[]
function art.frame(card)
  local hue, vivid = hue_of(card)
  return scenery.colour(hue, card.inert and 0 or 0.68 * vivid, 0.42)
end

local function paint_land(pen, hue, vivid)
  local w, h = pen.half_w, pen.half_h
  pen:shape(scenery.colour(hue - 0.04, 0.75 * vivid, 0.3), { -w, -h, w, -h, w, h, -w, h },
    scenery.colour(hue + 0.07, 0.55 * vivid, 0.95))
  pen:oval(MOON, pen:pick { -1, 1 } * pen:between(28, 42), pen:between(0.3, 0.6) * -h, pen:between(4, 8))
  for ridge = 1, 2 do
    for peak = -2, 2 do
      local x, top = peak * w / 2 + pen:between(-8, 8), h * pen:between(0, 0.35) + (ridge - 1) * h * 0.4
      local left, right = math.max(-w, x - 30), math.min(w, x + 30)
      pen:shape(scenery.colour(hue, 0.65 * vivid, 0.62 - 0.2 * ridge), { x, top, right, h, left, h })
    end
  end
end

local function paint(pen, card)
  local hue, vivid = hue_of(card)
  paint_land(pen, hue + pen:between(-0.03, 0.03), vivid)
  hue = hue + pen:between(-0.07, 0.09)
  local strength = pen:between(0.35, 0.75) * vivid
  pen.mirrored, pen.zoom = true, math.min(1.6, pen.half_h / 29)
  local figure = figures[card.type] or figures[card.kind] or figures.spell
  figure(pen, {
    body = scenery.colour(hue, strength, 0.8), shade = scenery.colour(hue, strength + 0.15, 0.27),
    light = scenery.colour(hue + 0.04, strength / 2, 0.96), glow = scenery.colour(hue + 0.1, 0.6, 1),
    haze = { 1, 1, 0.9, 0.12 },
  }, card)
end

---@param card hotdeck.Card
---@param x number
---@param y number
---@param w number
---@param h number
function art.draw(card, x, y, w, h)
  sketch.draw(("%s %s %s"):format(card.key or card.name, card.faction or "", card.type or ""),
    { x = x, y = y, w = w, h = h }, paint, card)
end

return art
