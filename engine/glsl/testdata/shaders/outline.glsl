uniform vec2 texel;
uniform vec4 ink;
const vec2 around[4] = vec2[](vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1));

float alphaAt(Image image, vec2 at) { return Texel(image, at).a; }
float alphaAt(Image image, vec2 at, vec2 step) { return alphaAt(image, at + step * texel); }

vec4 effect(vec4 color, Image tex, vec2 uv, vec2 px) {
  float most = 0;
  for (int i = 0; i < around.length(); ++i) most = max(most, alphaAt(tex, uv, around[i]));
  return alphaAt(tex, uv) < .5 && most > .5 ? ink : Texel(tex, uv) * color;
}
