#if defined(VERTEX) || __VERSION__ > 100 || defined(GL_FRAGMENT_PRECISION_HIGH)
  #define PRECISE highp
#else
  #define PRECISE mediump
#endif
#define PI 3.14159265
#define SATURATE(x) clamp(x, 0., 1.)

extern PRECISE vec2 bulge;
extern PRECISE number lines;
extern bool fringes;

vec2 bend(vec2 uv) {
  uv = uv * 2 - 1;
  uv += uv.yx * uv.yx * uv * bulge;
  return (uv + 1) / 2;
}

#ifdef PIXEL
vec4 effect(vec4 color, Image tex, vec2 uv, vec2 px) {
  uv = bend(uv);
  vec2 edge = smoothstep(0, .04, uv) * (1 - smoothstep(.96, 1, uv));
  vec3 rgb = Texel(tex, uv).rgb;
  if (fringes) rgb.rb = vec2(Texel(tex, uv + vec2(.02, 0)).r, Texel(tex, uv - vec2(.02, 0)).b);
  rgb *= .8 + .2 * sin(uv.y * lines * 2 * PI);
  return vec4(SATURATE(rgb) * edge.x * edge.y, 1) * color;
}
#endif

#ifdef VERTEX
vec4 position(mat4 transform_projection, vec4 vertex_position) {
  return transform_projection * vertex_position;
}
#endif
