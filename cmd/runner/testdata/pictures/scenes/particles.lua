-- Particle systems, which with no seed throw the same dice as LÖVE's.
local g = love.graphics

local function spark()
  local data = love.image.newImageData(16, 8)
  data:mapPixel(function(x, y)
    local across, down = (x % 8 - 3.5) / 3.5, (y - 3.5) / 3.5
    return 1, 1, x < 8 and 1 or 0.2, 1.5 * (1 - across ^ 2 - down ^ 2)
  end)
  return g.newImage(data)
end

local cells = {
  { Speed = { 30, 60 }, Direction = { -1.57 }, Spread = { 0.9 }, LinearAcceleration = { -9, 50, 9, 90 } },
  { Speed = { 20 }, Spread = { 6.28 }, RadialAcceleration = { -30, -10 }, TangentialAcceleration = { 40, 60 } },
  { Speed = { 60, 120 }, Spread = { 6.28 }, LinearDamping = { 3, 5 }, RelativeRotation = { true } },
  { EmissionArea = { "uniform", 26, 14, 0.5 }, Sizes = { 0.2, 1, 0.5 }, SizeVariation = { 1 } },
  { EmissionArea = { "normal", 12, 8 }, Spin = { -3, 6 }, SpinVariation = { 1 }, Rotation = { 0, 2 } },
  { EmissionArea = { "ellipse", 30, 18, 1 }, InsertMode = { "bottom" } },
  { EmissionArea = { "borderellipse", 18, 12, 0, true }, Speed = { 14 }, Offset = { 0, 4 } },
  { EmissionArea = { "borderrectangle", 26, 18, 0.3 }, Sizes = { 0.5 } },
  { Position = { -30, 0 }, Speed = { 3 }, Spread = { 6.28 }, travels = true },
}

return function()
  local image = spark()
  g.clear(0.05, 0.05, 0.12)
  for i, settings in ipairs(cells) do
    local system = g.newParticleSystem(image, 200)
    system:setParticleLifetime(0.6, 1.2)
    system:setEmissionRate(90)
    system:setColors({ 1, 1, 0.4 }, { 1, 0.3, 0 }, { 0.3, 0, 0.5, 0 })
    if i % 2 == 1 then system:setQuads(g.newQuad(0, 0, 8, 8, image), g.newQuad(8, 0, 8, 8, image)) end
    for name, values in pairs(settings) do
      if name ~= "travels" then system["set" .. name](system, unpack(values)) end
    end
    system:emit(10)
    for step = 1, 16 do
      if settings.travels then system:moveTo(step * 4 - 30, math.sin(step / 2) * 25) end
      system:update(1 / 16)
    end
    print(i, system:getCount())
    g.draw(system, (i - 1) % 3 * 85 + 43, math.floor((i - 1) / 3) * 85 + 43)
  end
end
