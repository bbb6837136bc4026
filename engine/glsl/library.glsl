// The built-in functions of GLSL and LÖVE that Kage lacks. Only those that a shader calls are translated.

#define FLOATS(T) \
  T trunc(T x) { return sign(x) * floor(abs(x)); } \
  T roundEven(T x) { T r = floor(x + 0.5); return r - mod(r, 2.0) * step(0.5, r - x); } \
  T round(T x) { return roundEven(x); } \
  T modf(T x, out T whole) { whole = trunc(x); return x - whole; } \
  T sinh(T x) { return (exp(x) - exp(-x)) * 0.5; } \
  T cosh(T x) { return (exp(x) + exp(-x)) * 0.5; } \
  T tanh(T x) { T e = exp(2.0 * clamp(x, -10.0, 10.0)); return (e - 1.0) / (e + 1.0); } \
  T asinh(T x) { return sign(x) * log(abs(x) + sqrt(x * x + 1.0)); } \
  T acosh(T x) { return log(x + sqrt(x * x - 1.0)); } \
  T atanh(T x) { return 0.5 * log((1.0 + x) / (1.0 - x)); } \
  /* Drivers give zero for noise, as GLSL 4.40 requires. */ \
  float noise1(T x) { return 0.0; } \
  vec2 noise2(T x) { return vec2(0.0); } \
  vec3 noise3(T x) { return vec3(0.0); } \
  vec4 noise4(T x) { return vec4(0.0); } \
  /* These convert only where drawing is gamma-correct, which it is not. */ \
  T gammaCorrectColor(T c) { return c; } \
  T gammaCorrectColorPrecise(T c) { return c; } \
  T gammaCorrectColorFast(T c) { return c; } \
  T unGammaCorrectColor(T c) { return c; } \
  T unGammaCorrectColorPrecise(T c) { return c; } \
  T unGammaCorrectColorFast(T c) { return c; }
FLOATS(float) FLOATS(vec2) FLOATS(vec3) FLOATS(vec4)

#define COLORS(NAME, FORMULA) \
  vec3 NAME(vec3 c) { return FORMULA; } \
  float NAME(float c) { return NAME(vec3(c)).r; } \
  vec4 NAME(vec4 c) { return vec4(NAME(c.rgb), c.a); }
COLORS(gammaToLinearPrecise, mix(pow((max(c, 0.0) + 0.055) / 1.055, vec3(2.4)), c / 12.92, step(c, vec3(0.04045))))
COLORS(linearToGammaPrecise, mix(c * 12.92, 1.055 * pow(max(c, 1e-6), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c)))
COLORS(gammaToLinear, gammaToLinearPrecise(c))
COLORS(linearToGamma, linearToGammaPrecise(c))
COLORS(gammaToLinearFast, gammaToLinearPrecise(c))
COLORS(linearToGammaFast, linearToGammaPrecise(c))

#define EACH(N, R, TERM) { R r; for (int i = 0; i < N; i++) r[i] = TERM; return r; }
#define EQUALITY(N, T) \
  bvec##N equal(T a, T b) EACH(N, bvec##N, a[i] == b[i]) \
  bvec##N notEqual(T a, T b) EACH(N, bvec##N, a[i] != b[i])
#define ORDER(N, T) EQUALITY(N, T) \
  bvec##N lessThan(T a, T b) EACH(N, bvec##N, a[i] < b[i]) \
  bvec##N lessThanEqual(T a, T b) EACH(N, bvec##N, a[i] <= b[i]) \
  bvec##N greaterThan(T a, T b) EACH(N, bvec##N, a[i] > b[i]) \
  bvec##N greaterThanEqual(T a, T b) EACH(N, bvec##N, a[i] >= b[i])
#define VECTORS(N) ORDER(N, vec##N) ORDER(N, ivec##N) EQUALITY(N, bvec##N) \
  bool any(bvec##N b) { return b != bvec##N(false); } \
  bool all(bvec##N b) { return b == bvec##N(true); } \
  bvec##N not(bvec##N b) { return bvec##N(1 - ivec##N(b)); } \
  bvec##N isnan(vec##N x) { return notEqual(x, x); } \
  bvec##N isinf(vec##N x) EACH(N, bvec##N, isinf(x[i])) \
  vec##N mix(vec##N a, vec##N b, bvec##N pick) EACH(N, vec##N, pick[i] ? b[i] : a[i]) \
  mat##N matrixCompMult(mat##N a, mat##N b) EACH(N, mat##N, a[i] * b[i]) \
  mat##N outerProduct(vec##N column, vec##N row) EACH(N, mat##N, column * row[i]) \
  mat##N transpose(mat##N m) { \
    mat##N r; \
    for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) r[i][j] = m[j][i]; \
    return r; \
  }
VECTORS(2) VECTORS(3) VECTORS(4)

bool isnan(float x) { return x != x; }
bool isinf(float x) { return abs(x) > 3.4028234e38; }
float mix(float a, float b, bool pick) { return pick ? b : a; }
vec3 cross(vec3 a, vec3 b) { return a.yzx * b.zxy - a.zxy * b.yzx; }

// love_cofactors gives the vector whose dot product with v is the determinant of mat4(v, a, b, c).
vec4 love_cofactors(vec4 a, vec4 b, vec4 c) {
  return vec4(dot(a.yzw, cross(b.yzw, c.yzw)), -dot(a.xzw, cross(b.xzw, c.xzw)),
              dot(a.xyw, cross(b.xyw, c.xyw)), -dot(a.xyz, cross(b.xyz, c.xyz)));
}
float determinant(mat2 m) { return m[0].x * m[1].y - m[1].x * m[0].y; }
float determinant(mat3 m) { return dot(m[0], cross(m[1], m[2])); }
float determinant(mat4 m) { return dot(m[0], love_cofactors(m[1], m[2], m[3])); }
mat2 inverse(mat2 m) { return mat2(m[1].y, -m[0].y, -m[1].x, m[0].x) / determinant(m); }
mat3 inverse(mat3 m) { return transpose(mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]))) / determinant(m); }
mat4 inverse(mat4 m) {
  return transpose(mat4(love_cofactors(m[1], m[2], m[3]), -love_cofactors(m[0], m[2], m[3]),
                        love_cofactors(m[0], m[1], m[3]), -love_cofactors(m[0], m[1], m[2]))) / determinant(m);
}

#define SAMPLERS(NAME) \
  vec4 NAME##Lod(Image image, vec2 at, float level) { return Texel(image, at); } \
  vec4 NAME##Proj(Image image, vec3 at) { return Texel(image, at.xy / at.z); } \
  vec4 NAME##Proj(Image image, vec4 at) { return Texel(image, at.xy / at.w); }
SAMPLERS(texture2D) SAMPLERS(texture)
vec4 textureOffset(Image image, vec2 at, ivec2 by) { return Texel(image, at + vec2(by) / textureSize(image, 0)); }
vec4 texelFetch(Image image, ivec2 at, int level) { return Texel(image, (at + 0.5) / textureSize(image, level)); }
vec4 texelFetchOffset(Image image, ivec2 at, int level, ivec2 by) { return texelFetch(image, at + by, level); }
