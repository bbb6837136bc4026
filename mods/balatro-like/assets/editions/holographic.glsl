// Opal: small facets, each of which catches its own colour.
uniform vec2 centre;
uniform float radius;
uniform float time;

vec4 effect(vec4 colour, Image picture, vec2 uv, vec2 screen) {
  vec4 pixel = Texel(picture, uv) * colour;
  vec2 at = (screen - centre) / radius;
  vec2 facet = floor(vec2(at.x * 1.5 + at.y, at.x * 1.5 - at.y) * 3.5);
  float grain = fract(sin(dot(facet, vec2(12.9, 78.2))) * 437.5);
  vec3 fire = 0.5 + 0.5 * cos(grain * 3.0 + at.y * 1.5 + time * 1.3 + vec3(0.0, 2.1, 4.2));
  float flash = smoothstep(0.9, 1.0, sin(grain * 40.0 + time * 1.7));
  return vec4(pixel.rgb * mix(vec3(1.0, 0.86, 0.98), fire, 0.26) + fire * 0.13 + 0.16 * flash, pixel.a);
}
