-- A tile for each corner of GLSL that Kage lacks or spells differently. In each, i and j count from 0 to 7.
local g, shading = love.graphics, require("shading")

local shared = [[#pragma language glsl3
  struct Pair { int n[2]; vec2 v; };
  int calls = 0;
  int next() { return ++calls; }
  void swap(inout float a, inout float b) { float t = a; a = b; b = t; }
  void spoil(float a[2]) { a[0] = 9; }
  Pair make(int i, int j) { return Pair(int[2](i, j), vec2(j, i) / 8); }
  int root(int n) { for (int k = 0; k < 100000; k++) if (k * k > n) return k; return 0; }
]]

local tiles = {
  "c = vec3(i / 3, j % 3, (i - 4) / 2 + 2) / 3;",
  "c = vec3(i & j, i ^ j, (i << 2 | j) >> 2) / 7 + (~i + 4) / 32.;",
  "ivec2 v = ivec2(i, j); c = vec3(v / 2 + v % 3, 9 / (v + 1).x) / 6;",
  "c = vec3(int(-i * .6) + 4, mod(i - 4., 3), round(j / 2. + .1)) / 4;",
  "int k = i; while (k > 0) { k -= 2; if (k == j) continue; c.r += .2; } do c.g += .15; while (++k < j);",
  "for (int a = 0; a < 8; a++) { if (a == i) break; for (int b = 7; b >= 0; b--) { if (b > j) continue; c += .02; } }",
  "switch (i) { case 0: c.r = 1; case 1: c.g = .5; break; default: c.b = j / 7.; case 5: c.r += .4; }",
  "for (int k = 0; k < 4; k++) { switch ((k + i + j) % 3) { case 0: continue; case 1: break; default: c.b += .4; } c.g += .2; }",
  "bool b = i > 3 && next() > 0 || j > 3 && next() > 1; c.b = i > j ? next() / 3. : 0; c.rg = vec2(calls / 3., b);",
  "c = vec3(i, j, 2) / 7; swap(c.x, c[j % 2 + 1]); c.zx = c.xy;",
  "float a[2] = float[2](i / 7., j / 7.), b[2] = a; spoil(a); b[i % 2] = 0; c = vec3(a[0], b[1], a == b);",
  "Pair p[2]; p[0] = make(i, j); p[1] = p[0]; p[j % 2].n[i % 2] = 3; c = vec3(p[1].v.x, p[1].n[0] / 7., p[0] == make(i, j));",
  "int k = i; c.r = k++ / 7.; c.g = --k * j / 49.; c.b = (k += 2, k *= j) / 63.;",
  "bvec2 b = lessThan(ivec2(i, j), ivec2(3, 5)); c = vec3(any(b), all(not(b)), b.x ^^ b.y) * .8; c.xy += mix(uv, 1 - uv, b) * .2;",
  "c = vec3(root(i * j) / 8., atan(j - 3.5, i - 3.5) / 6.3 + .5, tanh(i / 4.));",
  "c = abs(refract(normalize(vec3(i, j, 3)), vec3(0, 0, -1), .8) + cross(vec3(uv, 1), vec3(1, 0, 1)) / 2 + gammaToLinear(uv.x));",
}

return function()
  local sprite = shading.sprite()
  g.clear(0, 0, 0)
  for n, code in ipairs(tiles) do
    local body = "int i = int(uv.x * 8), j = int(uv.y * 8); vec3 c = vec3(0); " .. code .. " return vec4(c, 1);"
    shading.tile(n, 64, shading.effect(shared, body), sprite)
  end
end
