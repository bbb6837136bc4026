-- What stands in a card's picture, by its type. Each is painted within about 28 of the origin.
---@type table<string, fun(pen: hotdeck.ui.Pen, colours: table<string, number[]>, card: hotdeck.Card)>
local figures = {}

local INK, BONE, STEEL, GOLD = { 0.06, 0.05, 0.1 }, { 0.97, 0.93, 0.8 }, { 0.62, 0.69, 0.78 }, { 0.96, 0.74, 0.28 }

local CRESTS = {
  function(pen, c, w) -- ears
    pen:shape(c.body, { w - 10, -9, w + 2, -26, w, -2 })
    pen:shape(c.glow, { w - 6, -9, w + 0.5, -20, w - 1, -6 })
  end,
  function(pen, _, w) pen:shape(BONE, { w + 5, -12, w - 3, -3, w - 7, -10, w + 2, -15, w + 7, -27, w + 9, -14 }) end,
  function(pen, _, w) -- antlers
    pen:shape(BONE, { 3, -9, w + 8, -27, 8, -8 })
    for up = 0, 8, 4 do pen:shape(BONE, { 7 + up, -12 - up, 5 + up, -23 - up / 2, 10 + up, -14 - up }) end
  end,
  function(pen, c, w) pen:star(c.shade, 0, -1, 11, w + 11, w + 3) end,
  function(pen, c, w) -- fins
    for ray = -1, 1 do pen:shape(c.glow, { w - 3, -5, w + 13, -4 + 9 * ray, w - 3, 4 }) end
  end,
  function(pen, c, w) -- feelers
    pen:shape(c.shade, { 3, -8, w, -22, 6, -8 })
    pen:oval(c.glow, w, -22, 2.8)
  end,
  function(pen, c, w)
    pen:oval(c.body, w - 2, -12, 6.5)
    pen:oval(c.shade, w - 2, -12, 3.5)
  end,
}

local BACKS = {
  function(pen, c) pen:shape(c.shade, { 34, -16, 8, 16, 22, 24, 28, 12, 37, 16, 39, 3, 49, 2 }) end,
  function(pen, c)
    for quill = 0, 3 do pen:shape(c.shade, { 8, 30, 24 + 7 * quill, -10 + 9 * quill, 24, 30 }) end
  end,
  function(pen, c) pen:oval(c.shade, 20, 24, 13) end,
  function() end,
}

---@type (fun(pen: hotdeck.ui.Pen, colours: table<string, number[]>))[]
local MOUTHS = {
  function(pen) pen:shape(GOLD, { 0, 1, 4.5, 5, 0, 15 }) end,
  function(pen)
    pen:shape(INK, { 0, 6, 8, 5, 5, 10, 0, 11 })
    pen:shape(BONE, { 3, 5.5, 6.5, 5, 4.5, 11.5 })
  end,
  function(pen, c)
    pen:oval(c.light, 0, 8, 6.5, 5)
    pen:shape(INK, { 0, 4.5, 3, 4.5, 0, 8.5 })
  end,
  function(pen, c)
    pen:oval(c.shade, 0, 8, 6, 4)
    pen:shape(BONE, { 5, 11, 7, 7, 13, 1, 10, 10 })
  end,
}

function figures.creature(pen, c)
  local w, apart, brow = pen:between(11, 17), pen:between(5, 7), pen:between(0, 3.5)
  pen:pick(BACKS)(pen, c)
  pen:oval(c.body, 0, 31, pen:between(15, 25), 21)
  pen:oval(c.light, 0, 33, 9, 14)
  pen:pick(CRESTS)(pen, c, w)
  pen:oval(c.shade, 0, 3, w, 14)
  pen:oval(c.body, 0, 0, w, 14)
  pen:oval(INK, apart, -2, 3.9)
  pen:oval(c.glow, apart, -2, 2.7)
  pen:oval(INK, apart, -2, 1, 2.1)
  pen:shape(c.body, { 0, -7, apart + 4.5, -7, 0, -6 + 1.6 * brow })
  pen:pick(MOUTHS)(pen, c)
end

function figures.hero(pen, c)
  pen:star(c.haze, 0, -4, 12, 30, 21)
  pen:shape(c.shade, { 0, 2, 20, 12, 30, 44, 0, 44 })
  pen:shape(c.body, { 0, 4, 12, 10, 15, 44, 0, 44 })
  pen:oval(GOLD, 18, 14, 8, 4.5)
  pen:shape(c.body, { 0, -21, 10, -16, 14, 3, 0, 15 })
  pen:shape(INK, { 0, -13, 7, -9, 9, 2, 0, 10 })
  pen:shape(c.glow, { 1.5, -2, 7, -4.5, 5.5, -0.5 })
  pen:shape(GOLD, { 0, -14, 11, -12, 14, pen:between(-28, -21), 6, -18, 0, pen:between(-30, -24) })
  pen:star(c.glow, 0, 21, 4, 5, 2.5)
end

local CORES = {
  function(pen, c) -- a flame, or a drop
    pen:oval(c.glow, 0, 5, 9)
    pen:shape(c.glow, { 0, -17, 8.3, 1.5, 0, 5 })
    pen:oval(BONE, 0, 7, 4.5)
  end,
  function(pen, c)
    pen.mirrored = false
    pen:shape(c.glow, { 0, 0, 2, -3, 7, -18, -10, 3, -2, 3, -7, 18, 10, -3, 2, -3 })
  end,
  function(pen, c)
    pen:star(c.glow, 0, 0, pen:pick { 4, 5, 6, 8 }, 16, 6)
    pen:oval(BONE, 0, 0, 3.5)
  end,
  function(pen, c)
    pen:shape(c.glow, { 0, -16, 10, -4, 0, 16 })
    pen:shape(BONE, { 0, -16, 4, -4, 0, 16 })
  end,
}

function figures.spell(pen, c)
  pen:star(c.haze, 0, 0, pen:pick { 6, 8, 10, 14 }, 40, 14)
  pen:star(c.light, 0, 0, pen:pick { 3, 4, 6, 9 }, 28, 18)
  pen:oval(c.glow, 0, 0, 20)
  pen:oval(c.shade, 0, 0, 18.5)
  for _ = 1, 4 do pen:star(c.glow, pen:between(27, 48), pen:between(-22, 20), 4, pen:between(2, 5), 1) end
  pen:pick(CORES)(pen, c)
end

local function sword(pen, c)
  local w = pen:between(3.5, 6)
  pen:shape(STEEL, { 0, -28, w, -20, w - 1, 11, 0, 11 })
  pen:shape(BONE, { 0, -26, 1, 11, 0, 11 })
  pen:shape(c.shade, { 0, 12, 2, 12, 2, 24, 0, 24 })
  pen:shape(GOLD, { 0, 10, 13, pen:between(5, 12), 11, 14, 0, 15 })
  pen:oval(c.glow, 0, 24, 3.2)
end

local function shield(pen, c)
  pen:shape(STEEL, { 0, -25, 20, -18, 17, 10, 0, 26 })
  pen:shape(c.body, { 0, -21, 16.5, -15.5, 14, 8, 0, 21 })
  pen:star(GOLD, 0, -2, pen:pick { 3, 4, 6, 8 }, 12, 5)
end

local function amulet(pen, c)
  pen:shape(GOLD, { 0, -6, 17, -30, 19, -30, 0, -3 })
  pen:star(GOLD, 0, 7, pen:pick { 6, 8, 12 }, 18, 13)
  pen:oval(c.shade, 0, 7, 10.5)
  pen:star(c.glow, 0, 7, 4, 9, 6)
end

local SHAPE_OF_WORD = { blade = sword, sword = sword, iron = sword, whetstone = sword, shield = shield, mail = shield }

function figures.gear(pen, c, card)
  pen:star(c.haze, 0, 0, 12, 34, 20)
  local paint = SHAPE_OF_WORD[card.name:lower():match("%a*$")] or pen:pick { amulet, amulet, amulet, sword }
  paint(pen, c)
end

figures.relic = figures.gear

function figures.weather(pen, c)
  pen:star(GOLD, 0, -6, pen:pick { 8, 12, 16 }, 21, 15)
  pen:oval(BONE, 0, -6, 12)
  for _ = 1, 5 do pen:oval(c.light, pen:between(6, 40), pen:between(4, 14), pen:between(9, 14), pen:between(4, 7)) end
end

function figures.trap(pen, c)
  local teeth = pen:pick { 3, 4, 5 }
  pen:oval(STEEL, 0, 0, 38, 26)
  pen:oval(INK, 0, 0, 35, 22)
  pen:oval(c.glow, 0, 0, pen:between(9, 15), 8)
  pen:oval(INK, 0, 0, pen:between(2, 5), 7)
  for tooth = 0, teeth - 1 do
    local near, far = 32 * tooth / teeth, 32 * (tooth + 1) / teeth
    local function rim(x) return 23 * math.sqrt(1 - (x / 36) ^ 2) end
    for side = -1, 1, 2 do
      pen:shape(BONE, { near, side * rim(near), far, side * rim(far), (near + far) / 2, side * rim(far) * 0.4 })
    end
  end
end

return figures
