-- Pictures that need no file: a landscape for each card, and stars. Each is built once, as a mesh.
local scenery = {}

local SKY_BANDS, RIDGES, MOST_REMEMBERED = 8, 3, 500
local WHITE = { 1, 1, 1 }
local meshes, remembered, seeds = {}, 0, {}

---A number that a name decides. Names that are alike get numbers that are not.
---@param name string
---@return integer
function scenery.seed(name)
  if not seeds[name] then
    local sum = 7
    for index = 1, #name do sum = (sum * 131 + name:byte(index)) % 1000003 end
    seeds[name] = (sum * sum + sum * 7877) % 1000003 + 1
  end
  return seeds[name]
end

local function channel(offset, hue, saturation, value)
  local k = (offset + hue * 6) % 6
  return value * (1 - saturation * math.max(0, math.min(k, 4 - k, 1)))
end

---@param hue number in turns
---@param saturation number
---@param value number
---@return number[]
function scenery.colour(hue, saturation, value)
  return { channel(5, hue, saturation, value), channel(3, hue, saturation, value), channel(1, hue, saturation, value) }
end

---A colour in the hue that a name decides.
---@param name string
---@param saturation number
---@param value number
---@param shift? number of the hue, in turns
---@return number[]
function scenery.tint(name, saturation, value, shift)
  return scenery.colour(scenery.seed(name) % 360 / 360 + (shift or 0), saturation, value)
end

local function add_quad(vertices, colour, points)
  for _, corner in ipairs { 1, 2, 3, 1, 3, 4 } do
    vertices[#vertices + 1] = { points[2 * corner - 1], points[2 * corner], 0, 0, colour[1], colour[2], colour[3], 1 }
  end
end

local function add_star(vertices, colour, x, y, points, outer, inner)
  for index = 1, points do
    local angle, half = index * 2 * math.pi / points, math.pi / points
    add_quad(vertices, colour, { x, y,
      x + inner * math.sin(angle - half), y - inner * math.cos(angle - half),
      x + outer * math.sin(angle), y - outer * math.cos(angle),
      x + inner * math.sin(angle + half), y - inner * math.cos(angle + half) })
  end
end

local function add_landscape(vertices, name, w, h)
  local seed = scenery.seed(name)
  local function roll()
    seed = seed * 16807 % 2147483647
    return seed % 1000 / 1000
  end
  for band = 0, SKY_BANDS - 1 do
    local top = h * band / SKY_BANDS
    add_quad(vertices, scenery.tint(name, 0.7 - band * 0.05, 0.5 + band * 0.07, band * 0.018),
      { 0, top, w, top, w, h, 0, h })
  end
  local radius = math.min(h * 0.33, w * 0.24)
  add_star(vertices, scenery.tint(name, 0.18, 1, 0.15), w * (0.25 + 0.5 * roll()), h * 0.38,
    4 + math.floor(roll() * 8), radius, radius * (0.35 + 0.35 * roll()))
  for ridge = 1, RIDGES do
    local function height() return h * (0.4 + 0.13 * ridge + 0.2 * roll()) end
    local peaks, from = 3 + math.floor(roll() * 4), height()
    for peak = 1, peaks do
      local left, right, to = w * (peak - 1) / peaks, w * peak / peaks, height()
      add_quad(vertices, scenery.tint(name, 0.5 + 0.08 * ridge, 0.68 - 0.16 * ridge),
        { left, from, right, to, right, h, left, h })
      from = to
    end
  end
end

local function mesh_of(key, build, ...)
  if not meshes[key] then
    local vertices = {}
    build(vertices, ...)
    if remembered >= MOST_REMEMBERED then meshes, remembered, seeds = {}, 0, {} end
    meshes[key], remembered = love.graphics.newMesh(vertices, "triangles", "static"), remembered + 1
  end
  return meshes[key]
end

---Draws the landscape that a name decides.
---@param name string
---@param x number
---@param y number
---@param w number
---@param h number
function scenery.landscape(name, x, y, w, h)
  love.graphics.setColor(WHITE)
  love.graphics.draw(mesh_of(w .. " " .. h .. " " .. name, add_landscape, name, w, h), x, y)
end

---Draws a star in the current colour.
---@param x number
---@param y number
---@param points integer
---@param radius number
function scenery.star(x, y, points, radius)
  love.graphics.draw(mesh_of(points, add_star, WHITE, 0, 0, points, 1, 0.36), x, y, 0, radius)
end

return scenery
