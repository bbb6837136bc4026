-- The effects that games ask for most: blur, a bulging screen, an outline and a palette swap.
local g, shading = love.graphics, require("shading")

local blur = shading.effect("extern vec2 direction; extern number radius = 2.0;", [[
  vec4 sum = vec4(0.0f);
  number total = 0;
  for (float i = -radius; i <= radius; i += 1.0f) {
    number weight = exp(-2 * i * i / (radius * radius));
    sum += weight * Texel(tex, uv + i * direction);
    total += weight;
  }
  return sum / total * color;]])

local screen = shading.effect("#define PI 3.14159265\nextern vec2 bulge;", [[
  uv = uv * 2 - 1;
  uv = (uv + uv.yx * uv.yx * uv * bulge + 1) / 2;
  vec2 edge = smoothstep(0, .04, uv) * (1 - smoothstep(.96, 1, uv));
  vec3 rgb = Texel(tex, uv).rgb + vec3(.1, .2, .4);
  return vec4(rgb * (.8 + .2 * sin(uv.y * 40 * PI)) * edge.x * edge.y, 1);]])

local outline = shading.effect([[
  uniform vec4 ink;
  const vec2 around[4] = vec2[](vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1));
  float alpha(Image image, vec2 at) { return Texel(image, at).a; }
  float alpha(Image image, vec2 at, vec2 step) { return alpha(image, at + step / 16); }]], [[
  float most = 0;
  for (int i = 0; i < around.length(); ++i) most = max(most, alpha(tex, uv, around[i]));
  return alpha(tex, uv) < .5 && most > .5 ? ink : Texel(tex, uv) * color;]])

local swap = shading.effect("extern vec3 from[2], to[2];", [[
  vec4 pixel = Texel(tex, uv);
  for (int i = 0; i < 2; i++) if (pixel.rgb == from[i]) return vec4(to[i], pixel.a);
  return pixel;]])

return function()
  local sprite, smooth = shading.sprite(), shading.sprite()
  smooth:setFilter("linear")
  g.clear(0.1, 0.1, 0.2)
  blur:send("direction", { 1 / 16, 0 })
  screen:send("bulge", { 0.2, 0.3 })
  outline:sendColor("ink", { 2, 0.8, 0.2, 1 })
  swap:send("from", { 1, 0, 0 }, { 0, 1, 0 })
  swap:send("to", { 0.2, 0.5, 1 }, { 1, 0.6, 0.9 })
  shading.tile(1, 128, blur, sprite)
  shading.tile(2, 128, screen, smooth)
  shading.tile(3, 128, outline, sprite)
  shading.tile(4, 128, swap, sprite)
end
