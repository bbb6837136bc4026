-- Showers of small pictures.
local art = require "view.art"

local particles = {}

local MOST_OF_A_KIND = 256
local KINDS = {
  fire = {
    image = "glow", count = 70, life = 0.9, speed = 1000, drag = 5, fall = -420, sizes = { 0.5, 1.2, 0.8 },
    colours = { { 1, 0.9, 0.5, 1 }, { 1, 0.4, 0.05, 0.9 }, { 0.7, 0.1, 0.03, 0.7 }, { 0.1, 0.1, 0.1, 0 } },
  },
  flash = {
    image = "glow", count = 16, life = 0.6, speed = 520, drag = 5, fall = 0, sizes = { 0.6, 1.3 },
    colours = { { 1, 1, 1, 1 }, { 1, 0.9, 0.45, 0.9 }, { 1, 0.6, 0.1, 0 } },
  },
  exhaust = {
    image = "glow", count = 2, life = 0.6, speed = 90, drag = 1, fall = 300, sizes = { 0.35, 0.9 },
    colours = { { 1, 0.85, 0.4, 0.9 }, { 1, 0.4, 0.1, 0.5 }, { 0.8, 0.8, 0.8, 0 } },
  },
  sparks = {
    image = "spark", count = 50, life = 1.2, speed = 760, drag = 3, fall = 260, sizes = { 0.6, 0.15 },
    colours = { { 1, 1, 1, 1 }, { 1, 0.8, 0.3, 1 }, { 1, 0.5, 0.2, 0 } },
  },
  blossom = { image = "blossom", count = 110, life = 3.4, speed = 1100, drag = 1.7, fall = 190, sizes = { 0.6, 0.4 } },
  coins = { image = "coin", count = 60, life = 2, speed = 900, drag = 0.8, fall = 800, sizes = { 0.55 } },
}
local FADING = { { 1, 1, 1, 1 }, { 1, 1, 1, 1 }, { 1, 1, 1, 1 }, { 1, 1, 1, 0 } }
local BACK_TO_FRONT = { "exhaust", "fire", "flash", "sparks", "blossom", "coins" }

---@type table<string, love.ParticleSystem>
local systems = {}

local function new_system(kind)
  local system = love.graphics.newParticleSystem(art.image("effects/" .. kind.image), MOST_OF_A_KIND)
  system:setParticleLifetime(kind.life / 2, kind.life)
  system:setSpeed(kind.speed / 8, kind.speed)
  system:setSpread(2 * math.pi)
  system:setLinearDamping(kind.drag)
  system:setLinearAcceleration(0, kind.fall)
  system:setSpin(-4, 4)
  system:setSizes(unpack(kind.sizes))
  system:setColors(unpack(kind.colours or FADING))
  return system
end

---@param name "fire"|"flash"|"exhaust"|"sparks"|"blossom"|"coins"
---@param x number
---@param y number
function particles.burst(name, x, y)
  systems[name] = systems[name] or new_system(KINDS[name])
  systems[name]:setPosition(x, y)
  systems[name]:emit(KINDS[name].count)
end

function particles.clear() systems = {} end

---@param dt number
function particles.update(dt)
  for _, system in pairs(systems) do system:update(dt) end
end

function particles.draw()
  love.graphics.setColor(1, 1, 1)
  for _, name in ipairs(BACK_TO_FRONT) do
    if systems[name] then love.graphics.draw(systems[name]) end
  end
end

return particles
