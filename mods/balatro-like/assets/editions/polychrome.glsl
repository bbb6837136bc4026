// Rainbow: waves of every colour, which flow over the card like oil on water.
uniform vec2 centre;
uniform float radius;
uniform float time;

vec4 effect(vec4 colour, Image picture, vec2 uv, vec2 screen) {
  vec4 pixel = Texel(picture, uv) * colour;
  vec2 at = (screen - centre) / radius;
  float wave = at.y * 2.4 + at.x * 1.4 + 0.6 * sin(at.x * 3.5 + time * 0.9) - time * 1.2;
  vec3 rainbow = 0.5 + 0.5 * cos(wave + vec3(0.0, 2.1, 4.2));
  return vec4(pixel.rgb * (0.52 + 0.48 * rainbow) + 0.17 * rainbow, pixel.a);
}
