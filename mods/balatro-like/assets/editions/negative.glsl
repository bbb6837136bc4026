// Ghost: light and dark change places, in a pale green mist that rises.
uniform vec2 centre;
uniform float radius;
uniform float time;

vec4 effect(vec4 colour, Image picture, vec2 uv, vec2 screen) {
  vec4 pixel = Texel(picture, uv) * colour;
  vec2 at = (screen - centre) / radius;
  float dark = 1.0 - dot(pixel.rgb, vec3(0.3, 0.6, 0.1));
  float mist = 0.5 + 0.5 * sin(at.y * 4.0 + 1.2 * sin(at.x * 4.0 + time * 0.7) + time * 1.4);
  vec3 ghost = mix(vec3(0.03, 0.07, 0.14), vec3(0.6, 1.0, 0.88), dark * dark * 0.6 + dark * 0.4);
  return vec4(ghost + (pixel.rgb - 1.0 + dark) * 0.3 + vec3(0.02, 0.13, 0.12) * mist, pixel.a);
}
