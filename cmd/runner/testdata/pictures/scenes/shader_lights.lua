-- An array of structs, a loop whose length is sent, and out parameters. A send changes only later draws.
local g, shading = love.graphics, require("shading")

local shader = shading.effect([[
  struct Light { vec2 at; vec3 diffuse; float power; };
  extern Light lights[32];
  extern int count;
  extern bool ringed;
  void shine(in Light light, vec2 at, inout vec3 sum, out float reach) {
    reach = length(light.at - at) / light.power;
    sum += light.diffuse / (1.0 + reach * reach);
  }]], [[
  vec3 sum = vec3(0);
  for (int i = 0; i < count; i++) {
    float reach;
    shine(lights[i], xy, sum, reach);
    if (ringed) sum += .2 * sin(reach * 20) * exp(-reach);
  }
  return vec4(sum, 1) * color;]])

return function()
  for i = 0, 5 do
    local light = "lights[" .. i .. "]."
    shader:send(light .. "at", { 128 + 80 * math.cos(i), 128 + 80 * math.sin(i) })
    shader:sendColor(light .. "diffuse", { i % 2, i % 3 / 2, 1 - i / 5 })
    shader:send(light .. "power", 15 + 3 * i)
  end
  g.setShader(shader)
  shader:send("count", 3)
  g.rectangle("fill", 0, 0, 128, 256)
  shader:send("count", 6)
  shader:send("ringed", true)
  g.rectangle("fill", 128, 0, 128, 256)
end
