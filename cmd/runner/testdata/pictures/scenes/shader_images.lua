-- Extra images of other sizes, each with its own filter and wrap; a canvas, an array, one never sent; discard.
local g, shading = love.graphics, require("shading")

local layers = shading.effect("uniform Image ramp, tiles, drawn;", [[
  vec4 under = Texel(tiles, uv * 4 - 1) * Texel(ramp, uv) + Texel(drawn, uv), over = Texel(tex, uv);
  return vec4(mix(under.rgb, over.rgb, over.a / 3), 1);]])

local dissolve = g.newShader [[
  uniform Image MainTex, noise;
  uniform float amount;
  void burn(float level) { if (level < amount) discard; }
  void effect() {
    float level = Texel(noise, VaryingTexCoord.xy).r;
    burn(level);
    love_PixelColor = mix(vec4(1, .5, 0, 1), Texel(MainTex, VaryingTexCoord.st) * VaryingColor, smoothstep(amount, amount + .2, level));
  }]]

local fetching = shading.effect("#pragma language glsl3\nuniform Image never, pair[3];", [[
  vec4 fetched = texelFetch(pair[2], ivec2(uv * textureSize(pair[2], 0)), 0) * textureSize(never, 0).x;
  return Texel(never, uv) * vec4(fetched.g, Texel(pair[0], uv).r, textureOffset(tex, uv, ivec2(2, -1)).r, 1);]])

return function()
  local sprite, drawn = shading.sprite(), g.newCanvas(32, 64)
  local ramp = shading.image(2, 1, function(x) return x, 0.6, 1 - x, 1 end)
  local tiles = shading.image(4, 2, function(x, y) return 1, x / 3, y, 1 end)
  ramp:setFilter("linear")
  tiles:setWrap("repeat", "mirroredrepeat")
  drawn:renderTo(function() g.rectangle("fill", 2, 4, 10, 12) end)
  g.clear(0.1, 0.1, 0.2)
  layers:send("ramp", ramp)
  layers:send("tiles", tiles)
  layers:send("drawn", drawn)
  shading.tile(1, 128, layers, sprite)
  dissolve:send("noise", shading.image(32, 32, function(x, y) return (x * x + 7 * y + x * y) % 17 / 16, 0, 0, 1 end))
  dissolve:send("amount", 0.2)
  shading.tile(2, 128, dissolve, sprite)
  dissolve:send("amount", 0.6)
  shading.tile(3, 128, dissolve, sprite)
  fetching:send("pair", ramp, sprite, tiles)
  shading.tile(4, 128, fetching, sprite)
end
