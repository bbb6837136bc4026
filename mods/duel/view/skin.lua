-- The duel's look.
local art = require "view.art"
local sketch = require "hotdeck.ui.sketch"

local function caption(card)
  return (card.type or card.kind or ""):upper()
end

local function paint_night(pen)
  pen:shape({ 0.04, 0.04, 0.1 }, { -640, -360, 640, -360, 640, 360, -640, 360 }, { 0.19, 0.13, 0.27 })
  for _ = 1, 90 do
    local size = pen:between(1.5, 4.5)
    pen:star({ 1, 0.95, 0.85, size / 16 }, pen:between(-640, 640), pen:between(-360, 140), 4, size, size / 3)
  end
  for ridge = 1, 3 do
    for x = -640, 640, 160 do
      local shade = 1 - 0.2 * ridge
      pen:shape({ 0.13 * shade, 0.1 * shade, 0.22 * shade }, {
        x + pen:between(-60, 60), 40 + 70 * ridge + pen:between(-50, 30),
        math.min(640, x + 380 - 50 * ridge), 360, math.max(-640, x - 380 + 50 * ridge), 360,
      })
    end
  end
end

local function draw_background(width, height)
  love.graphics.push()
  love.graphics.scale(width / 1280, height / 720)
  sketch.draw("night", { x = 0, y = 0, w = 1280, h = 720 }, paint_night)
  love.graphics.pop()
end

return {
  font = "assets/fonts/LeagueSpartan-Medium.otf",
  felt = { 0.06, 0.07, 0.12 }, panel = { 0.1, 0.11, 0.18 }, back = { 0.25, 0.14, 0.33 },
  stats = {
    { key = "cost", corner = "top_left", colour = { 0.18, 0.45, 0.85 }, lower_is_better = true },
    { key = "attack", corner = "bottom_left", colour = { 0.8, 0.5, 0.08 } },
    { key = "health", corner = "bottom_right", colour = { 0.78, 0.18, 0.22 }, less = "wound" },
  },
  frame = art.frame, draw_art = art.draw, caption = caption, draw_background = draw_background,
}
