-- Every way to send a matrix, and the arithmetic of matrices.
local shading = require("shading")

local function placing(declarations, at) return shading.effect(declarations, "return vec4(Texel(tex, " .. at .. ").rgb + .2, 1);") end
local two = placing("uniform mat2 m[2];", "m[0] * uv * m[1]")
local three = placing("uniform mat3 m;", "(m * vec3(uv, 1)).xy")
local twin = placing("uniform mat3 m;", "(m * vec3(uv, 1)).xy") -- the same source, with values of its own
local four = placing("uniform mat4 m;", "(m * vec4(uv, 0, 1)).xy")
local inverted = placing("#pragma language glsl3\nuniform mat4 m;", "(inverse(m) * vec4(uv, 0, 1)).xy * determinant(mat2(m))")
local built = placing("uniform mat3 m;", "(transpose(m) * 2 - m + mat3(.1) * outerProduct(m[0], m[1]))[1].xy + mat2(m) * uv")

return function()
  local sprite, n = shading.sprite(), 0
  sprite:setFilter("linear")
  local function show(shader, ...)
    n = n + 1
    shader:send("m", ...)
    shading.tile(n, 64, shader, sprite)
  end
  local flat, nested = { 1, 0.3, -0.2, 0, 1.2, 0.1, 0, 0, 1 }, { { 1, 0.5, -0.2 }, { -0.2, 1, 0.1 }, { 0.3, 0, 1 } }
  local data, moved = love.data.pack("data", "<fffffffff", unpack(flat)), love.math.newTransform(0.3, -0.1, 0.4, 1.2, 0.9)
  for _, layout in ipairs { "row", "column" } do
    show(two, layout, { 1, 0.4, 0, 1 }, { { 1, -0.2 }, { 0, 1.3 } })
    show(three, layout, flat)
    show(three, layout, nested)
    show(three, layout, data)
    show(four, layout, moved)
  end
  show(two, { 1, 0, 0.5, 1 })
  twin:send("m", data)
  three:send("m", nested)
  n = n + 1
  shading.tile(n, 64, twin, sprite)
  show(three, data, "column")
  show(four, { moved:getMatrix() })
  show(inverted, moved)
  show(built, nested)
end
