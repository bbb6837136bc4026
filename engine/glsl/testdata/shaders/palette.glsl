#define COLORS 3
extern vec3 from[COLORS], to[COLORS];
extern Image ramp;

vec4 effect(vec4 color, Image tex, vec2 uv, vec2 px) {
  vec4 pixel = Texel(tex, uv);
  for (int i = 0; i < COLORS; i++) {
    if (all(lessThan(abs(pixel.rgb - from[i]), vec3(0.01)))) return vec4(to[i], pixel.a);
  }
  return Texel(ramp, vec2(dot(pixel.rgb, vec3(.299, .587, .114)), .5)) * color;
}
