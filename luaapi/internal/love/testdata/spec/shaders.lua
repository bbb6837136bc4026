local g = love.graphics
local function pixel(body, globals)
  return (globals or "") .. "\nvec4 effect(vec4 c, Image tex, vec2 uv, vec2 xy) { " .. body .. " }"
end
local plain = pixel("return c;")
local vertex = "vec4 position(mat4 m, vec4 v) { return m * v; }"

love.filesystem.write("plain.glsl", plain)
for _, case in ipairs {
  { "code", plain }, { "name", "plain.glsl" }, { "File", love.filesystem.newFile("plain.glsl") },
  { "FileData", love.filesystem.newFileData(plain, "any") }, { "ByteData", love.data.newByteData(plain) },
  { "vertex alone", vertex }, { "both", plain, vertex }, { "both, turned", vertex, "plain.glsl" },
  { "nil first", nil, plain }, { "nil second", plain, nil }, { "two pixel", plain, plain }, { "two vertex", vertex, vertex },
  { "empty second", plain, "" }, { "one text", "#ifdef VERTEX\n" .. vertex .. "\n#else\n" .. plain .. "\n#endif" },
  { "nothing" }, { "empty", "" }, { "table", {} }, { "no entry", "float f;" }, { "missing", "missing.glsl" },
  { "mistake", pixel("return d;") }, { "narrowing", pixel("int i = 1.5; return c;") },
  { "glsl3", "#pragma language glsl3" .. plain },
} do
  raises("new " .. case[1], g.newShader, case[2], case[3])
  local ok, valid, message = pcall(g.validateShader, false, case[2], case[3])
  show("validate", ok, ok and valid, type(message))
end
love.filesystem.remove("plain.glsl")
raises("new glsl9", g.newShader, "#pragma language glsl9" .. plain)
raises("validate without a flag", g.validateShader, plain)

local shader = g.newShader(pixel([[
  return f * fs[0] * fs[1] * fs[2] * i * iv.x * v2.x * v3.x * (m4 * vs[0]) * vs[1] * (m2 * uv).x * lights[i].power
    * lights[i].at.x * (b && bv.y ? c : Texel(mask, uv));]], [[
  struct Light { vec2 at; float power; };
  uniform float f, fs[3], idle; uniform int i; uniform ivec2 iv; uniform bool b; uniform bvec2 bv;
  uniform vec2 v2; uniform vec3 v3; uniform vec4 vs[2]; uniform mat2 m2; uniform mat4 m4;
  uniform Image mask, spare; uniform Light lights[2];]]))
show("type", shader:type(), shader:typeOf("Object"), shader:typeOf("Drawable"), type(shader:getWarnings()))
local methods = {}
for name in pairs(getmetatable(shader)) do methods[#methods + 1] = name:match("^%a.*") end
table.sort(methods)
show("methods", unpack(methods))
for name in ("f F fs fs[0] fs[1] idle mask spare lights lights[1].at lights[2].at lights.at"):gmatch("%S+") do
  show("has " .. name, shader:hasUniform(name))
end
show("unused", select(2, pcall(shader.send, shader, "idle", 1)):match("Shader uniform.*does not exist"))

local data, image = love.data.newByteData(16), g.newImage("data/palette.png")
local function try(method, cases)
  for n, case in ipairs(cases) do raises(("%s %d %s"):format(method, n, case[1]), shader[method], shader, unpack(case)) end
end
try("send", {
  { "f", 1 }, { "f", "2" }, { "f" }, { "f", true }, { "f", { 1 } }, { "f", 1, "spare" },
  { "fs", 1 }, { "fs", 1, 2, 3, {} }, { "fs", 1, {} }, { "fs", { 1, 2, 3 } },
  { "i", 1.5 }, { "i", true }, { "iv", { 1, 2 } }, { "iv", 1, 2 }, { "b", false }, { "b", 1 }, { "b" },
  { "bv", { true, false } }, { "bv", { true } }, { "bv", { 1, 0 } },
  { "v2", { 1, 2, 3 } }, { "v2", { 1 } }, { "v2", { x = 1, y = 2 } }, { "vs", { 1, 2, 3, 4 }, { 5, 6, 7, 8 } },
  { "m2", { 1, 2, 3, 4 } }, { "m2", { { 1, 2 }, { 3, 4 } } }, { "m2", "column", { 1, 2, 3, 4 } }, { "m2", "diagonal", { 1, 2, 3, 4 } },
  { "m2", { 1, 2, 3 } }, { "m2", 1 }, { "m2", love.math.newTransform() }, { "m4", love.math.newTransform() },
  { "m4", "column", love.math.newTransform() }, { "lights[1].at", { 1, 2 } }, { "lights", { 1, 2 } },
  { "mask", image }, { "mask", g.newCanvas(1, 1) }, { "mask", 1 }, { "mask" }, { "mask", data }, { "spare", image }, { "f", image },
  { "f", data }, { "fs", data, 4 }, { "fs", data, 4, 8 }, { "fs", data, -1 }, { "fs", data, 16 }, { "fs", data, 0, 0 },
  { "fs", data, 0, 6 }, { "fs", data, 0, 16 }, { "fs", data, 12, 8 }, { "m4", data }, { "vs", love.image.newImageData(4, 2) },
  { "m2", data }, { "m2", "column", data }, { "m2", data, "column", 0, 16 },
})
try("sendColor", {
  { "v3", { 1, 0, 0 } }, { "vs", { 1, 0, 0, 1 }, { 2, 0, 0, 1 } }, { "vs", { 1, 0, 0 } }, { "vs", data },
  { "v2", { 1, 0 } }, { "f", 1 }, { "m4", love.math.newTransform() }, { "mask", image }, { "idle", { 1, 0, 0 } },
})

show("none", g.getShader())
g.setShader(shader)
show("set", g.getShader() == shader, g.newShader(plain) == g.newShader(plain))
g.push("all")
g.setShader()
show("pushed", g.getShader())
g.pop()
show("popped", g.getShader() == shader)
raises("set an image", g.setShader, image)
raises("set false", g.setShader, false)
show("released", shader:release(), g.getShader():hasUniform("f"))
g.reset()
show("reset", g.getShader())
