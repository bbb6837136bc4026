// Silvered: engraved rings of cold metal, with a glint that sweeps across.
uniform vec2 centre;
uniform float radius;
uniform float time;

vec4 effect(vec4 colour, Image picture, vec2 uv, vec2 screen) {
  vec4 pixel = Texel(picture, uv) * colour;
  vec2 at = (screen - centre) / radius;
  float light = dot(pixel.rgb, vec3(0.3, 0.6, 0.1));
  float rings = 0.5 + 0.5 * sin(length(at - vec2(0.0, -0.15)) * 42.0 - time * 2.0);
  float sweep = sin((at.x + at.y * 0.6) * 2.6 - time * 1.5);
  vec3 metal = mix(pixel.rgb, vec3(light), 0.12) * vec3(0.74, 0.84, 1.0);
  metal += vec3(0.7, 0.8, 0.9) * (0.1 * rings * (0.6 + 0.4 * sweep) + 0.34 * smoothstep(0.8, 1.0, sweep));
  return vec4(metal, pixel.a);
}
