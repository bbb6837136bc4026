local m = love.math
-- LÖVE works in single precision, so the last digits are left out.
local function near(label, ...)
  local values = { ... }
  for i, value in ipairs(values) do values[i] = math.floor(value * 1000 + 0.37) end
  show(label, unpack(values))
end

for i = -12, 12 do
  local x, y, z, w = i * 1.37, i * i * 0.61 - 20, 3.3 - i * 0.83, i * 7.19
  near("noise", m.noise(x), m.noise(x, y), m.noise(x, y, z), m.noise(x, y, z, w), m.noise(i), m.noise(i, 2))
end
near("gamma", m.gammaToLinear(0.02, 0.5, 2, 0.5))
near("gamma", m.linearToGamma({ 0.002, 0.5, -1 }))
near("gamma", m.linearToGamma(0.2))

near("numerals", m.newTransform("0x10", " 2 "):transformPoint(0, 0))
local t = m.newTransform(10, 20, 0.5, 2, 3, 1, 1, 0.5)
near("placed", t:getMatrix())
show("chains", t:translate(1, 2):rotate(1):scale(2):shear(0.1, 0.2) == t, t:isAffine2DTransform(), t:type())
near("point", t:transformPoint(3, 4))
near("back", t:inverseTransformPoint(3, 4))
near("product", (t * t:clone():apply(m.newTransform(1, 2))):transformPoint(0, 1))
near("set", t:setTransformation(1, 2, 3):getMatrix())
near("reset", t:reset():getMatrix())
local elements = { 2, 1, 0, 4, 5, 3, 7, 8, 1, 0, 2, 1, 3, 1, 5, 9 }
near("inverse", t:setMatrix(unpack(elements)):inverse():getMatrix())
show("flat", t:isAffine2DTransform())
near("columns", t:setMatrix("column", elements):getMatrix())
near("nested", t:setMatrix({ { 1, 2, 3, 4 }, { 5, 6, 7, 8 }, { 9, 1, 2, 3 }, { 4, 5, 6, 7 } }):getMatrix())

local c = m.newBezierCurve(0, 0, 10, 40, 30, -20, 50, 10)
near("evaluate", c:getDegree(), c:getControlPointCount(), c:evaluate(0.3))
near("slope", c:getDerivative():evaluate(0.3))
near("render", #c:render(), unpack(c:render(2)))
near("part", unpack(c:renderSegment(0.2, 0.7, 2)))
near("segment", unpack(c:getSegment(0.2, 0.7):render(0)))
for _, i in ipairs { -1, 1, 7, 0, 20, -9 } do c:insertControlPoint(i, i, i) end
c:insertControlPoint(3, 3)
c:removeControlPoint(-2)
c:setControlPoint(13, 8, 9)
c:translate(1, 2)
c:rotate(1, 3, 4)
c:scale(2, 5, 6)
near("edited", unpack(c:render(0)))
near("last", c:getControlPoint(-1))
raises("outside", c.evaluate, c, 2)
raises("empty", c.getControlPoint, m.newBezierCurve({}), 1)

for _, polygon in ipairs {
  { 0, 0, 0, 9, 9, 0 },
  { 0, 0, 9, 0, 9, 9, 0, 9 },
  { 0, 0, 0, 9, 9, 9, 9, 0 },
  { 0, 0, 9, 0, 9, 3, 3, 3, 3, 6, 9, 6, 9, 9, 0, 9 },
  { 5, 0, 4, 4, 0, 5, 4, 6, 5, 10, 6, 6, 10, 5, 6, 4 },
} do
  show("convex", m.isConvex(polygon))
  for _, triangle in ipairs(m.triangulate(polygon)) do show("triangle", unpack(triangle)) end
end
show("line", m.isConvex(0, 0, 1, 1))
raises("line", m.triangulate, 0, 0, 1, 1)
