// One direction of a Gaussian blur whose radius the game chooses.
extern vec2 direction;
extern number radius = 4.0;

vec4 effect(vec4 color, Image texture, vec2 tc, vec2 _) {
  vec4 sum = vec4(0.0f);
  number total = 0;
  for (float i = -radius; i <= radius; i += 1.0f) {
    number weight = exp(-2 * i * i / (radius * radius));
    sum += weight * Texel(texture, tc + i * direction);
    total += weight;
  }
  return sum / total * color;
}
