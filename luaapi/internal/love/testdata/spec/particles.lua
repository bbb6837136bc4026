local g = love.graphics
love.setDeprecationOutput(false)
local image = g.newImage(love.image.newImageData(8, 6))
local getters = {
  "getAreaSpread", "getBufferSize", "getCount", "getDirection", "getEmissionArea", "getEmissionRate",
  "getEmitterLifetime", "getInsertMode", "getLinearAcceleration", "getLinearDamping", "getOffset",
  "getParticleLifetime", "getPosition", "getRadialAcceleration", "getRotation", "getSizeVariation", "getSizes",
  "getSpeed", "getSpin", "getSpinVariation", "getSpread", "getTangentialAcceleration", "hasRelativeRotation",
  "isActive", "isPaused", "isStopped",
}
local function colors(system)
  for _, color in ipairs { system:getColors() } do show(" color", unpack(color)) end
end
local function describe(system)
  for _, name in ipairs(getters) do show(name, system[name](system)) end
  colors(system)
  show("quads", #system:getQuads(), system:getTexture() == image)
end

local p = g.newParticleSystem(image)
show("type", p:type(), p:typeOf("Drawable"))
describe(p)
for _, call in ipairs {
  { "AreaSpread", "normal", 1, 2 }, { "AreaSpread" }, { "EmissionArea", "ellipse", 1, 2, 3, true },
  { "AreaSpread", "uniform", 4, 5 }, { "EmissionArea", "none", 1, 2, 3, true }, { "EmissionArea" },
  { "EmissionArea", "uniform", -1, 2 }, { "EmissionArea", "uniform", 1 }, { "EmissionArea", "square", 1, 2 },
  { "EmissionArea", "borderrectangle", 1, 2, 3 }, { "BufferSize", 0 }, { "BufferSize", 2 ^ 31 }, { "BufferSize", 7.9 },
  { "Direction", 0.1 }, { "EmissionRate", -1 }, { "EmissionRate", 2.5 }, { "EmitterLifetime", 3 },
  { "InsertMode", "middle" }, { "InsertMode", "random" }, { "LinearAcceleration", 1 }, { "LinearAcceleration", 1, 2 },
  { "LinearAcceleration", 1, 2, 3, 4 }, { "LinearDamping", 1 }, { "LinearDamping", 3, 2 }, { "ParticleLifetime", -1 },
  { "ParticleLifetime", 2, 0 }, { "ParticleLifetime", 2 }, { "ParticleLifetime", 3, 1 }, { "Position", 1, 2 },
  { "RadialAcceleration", 5 }, { "Rotation", 6 }, { "SizeVariation", 2 }, { "SizeVariation", 0.5 }, { "Sizes" },
  { "Sizes", 1, 2, 3, 4, 5, 6, 7, 8, 9 }, { "Sizes", { 1, 2 } }, { "Sizes", 1, -2, 3 }, { "Speed", 7 },
  { "SpinVariation", 3 }, { "Spin", 8 }, { "Spread", 9 }, { "TangentialAcceleration", 1, 2 },
} do
  local ok = pcall(p["set" .. call[1]], p, unpack(call, 2))
  show(call[1] .. (ok and "" or " raises"), p["get" .. call[1]](p))
end
local white = { 1, 1, 1 }
for _, given in ipairs {
  { 0.5, 2, -1 }, { 0.5, 2, -1, 3 }, { 1, 0, 0, 0.5, 0, 1, 0, 0.3 }, { 1, 0, 0, 1, 0, 1, 0 }, { 1, 1 }, {}, { { 1, 0 } },
  { white, white, white, white, white, white, white, white, white }, { { 0.1, 0.2, 0.3 }, { 1, 0, 0, 0 } },
} do
  raises("setColors", p.setColors, p, unpack(given))
  colors(p)
end
raises("relative", p.setRelativeRotation, p)
p:setRelativeRotation(true)

local a, b = g.newQuad(0, 0, 2, 4, 8, 6), g.newQuad(2, 0, 3, 3, 8, 6)
p:setQuads(a, b)
show("quads", p:getQuads()[1] == a, p:getQuads()[2] == b, p:getOffset())
a:setViewport(0, 0, 6, 6)
show("changed quad", p:getOffset())
p:setQuads()
show("no quads", #p:getQuads(), p:getOffset())
p:setQuads({ b })
show("listed quads", p:getOffset())
p:setTexture(g.newCanvas(20, 20))
show("canvas", p:getTexture():type(), p:getOffset())
p:setOffset(9, 8)
p:setTexture(image)
p:setQuads(a)
p:moveTo(5, 6)
p:emit(3)
p:update(0.1)
p:pause()
describe(p:clone())

local function state(label) show(label, p:getCount(), p:isActive(), p:isPaused(), p:isStopped()) end
p = g.newParticleSystem(image, 20)
p:emit(2) state("no lifetime")
p:update(0) state("no time")
p:update(0.01) state("gone")
p:setParticleLifetime(1)
p:emit(50) state("full")
p:setBufferSize(30) state("resized")
p:emit(-1) state("negative")
p:reset()
p:setEmissionRate(10)
p:setEmitterLifetime(0.5)
for _ = 1, 3 do p:update(0.1) state("emitting") end
p:pause() p:emit(1) p:update(0.1) state("paused")
p:start()
for _ = 1, 7 do p:update(0.2) state("ending") end
p:start() p:update(0.25) p:stop() state("stopped")
p:setEmitterLifetime(-1) p:start() p:pause() state("paused for ever")
p:start() p:setEmissionRate(0) p:update(50) p:setEmissionRate(100) p:update(0.001) state("no backlog")
p:update(1000) state("long step")
p:update(-1) state("backwards")

p = g.newParticleSystem(image, 5000)
p:setParticleLifetime(0.2, 1.5)
p:setEmissionRate(777)
for second = 1, 4 do
  for _ = 1, 60 do p:update(1 / 60) end
  show("steady", second, p:getCount())
end
raises("size 0", g.newParticleSystem, image, 0)
raises("no texture", g.newParticleSystem)
