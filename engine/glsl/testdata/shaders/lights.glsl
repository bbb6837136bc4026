#define MAX_LIGHTS 32
struct Light {
  vec2 position;
  vec3 diffuse;
  float power;
};
extern Light lights[MAX_LIGHTS];
extern int count;
const float ambient = 0.1;

void shine(in Light light, vec2 at, inout vec3 sum, out float reach) {
  reach = length(light.position - at) / light.power;
  sum += light.diffuse / (1.0 + reach * reach);
}

vec4 effect(vec4 color, Image image, vec2 uvs, vec2 screen_coords) {
  vec3 sum = vec3(ambient);
  for (int i = 0; i < count; i++) {
    float reach;
    Light light = lights[i];
    shine(light, screen_coords, sum, reach);
    if (reach < .2) sum += .5;
  }
  return Texel(image, uvs) * vec4(clamp(sum, 0.0, 1.0), 1.0);
}
