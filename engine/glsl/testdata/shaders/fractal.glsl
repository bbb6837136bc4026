#pragma language glsl3
uniform mat2 turn;
int rounds = 0;

mat2 square(vec2 z) { return mat2(z.x, z.y, -z.y, z.x); }

vec4 effect(vec4 color, Image tex, vec2 uv, vec2 px) {
  vec2 c = turn * (uv - .5) * 3, z = vec2(0);
  do {
    z = square(z) * z + c;
  } while (++rounds < 12 && dot(z, z) < 4);
  vec3 shade = vec3(0);
  switch (rounds % 4) {
    case 0: shade.r = 1; break;
    case 1: shade.g = 1;
    case 2: shade.b = 1; break;
    default: shade += .5;
  }
  return vec4(shade * float(rounds & 15) / 12, 1);
}
