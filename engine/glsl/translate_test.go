package glsl

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/hajimehoshi/ebiten/v2"
)

// surroundings is what Program.Kage may count on.
const surroundings = `//kage:unit pixels
package main
var ScreenSize vec4
func sample0(uv vec2) vec4 { return imageSrc0At(uv) }
func sample1(uv vec2) vec4 { return imageSrc1At(uv) }
func sample2(uv vec2) vec4 { return imageSrc2At(uv) }
func sample3(uv vec2) vec4 { return imageSrc3At(uv) }
func Fragment(position vec4, source vec2, color vec4) vec4 {
	result, kept := effect(color, source, position.xy)
	if !kept {
		discard()
	}
	return result
}
`

func checkKage(t *testing.T, source string, p *Program) {
	t.Helper()
	shader, err := ebiten.NewShader([]byte(surroundings + p.Kage))
	if err != nil {
		t.Errorf("%s\nis not Kage: %v\n%s", source, err, p.Kage)
		return
	}
	shader.Deallocate()
}

// inEffect makes a shader of statements. Whatever comes before a § goes above the function.
func inEffect(code string) string {
	globals, body, found := strings.Cut(code, "§")
	if !found {
		globals, body = "", code
	}
	return globals + " vec4 effect(vec4 c, Image tex, vec2 uv, vec2 xy) { " + body + "\nreturn c; }"
}

func games(t testing.TB) (sources []string) {
	files, err := filepath.Glob("testdata/shaders/*.glsl")
	if err != nil || len(files) == 0 {
		t.Fatalf("no shaders: %v", err)
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, string(source))
	}
	return sources
}

var features = []string{
	`float f = 1; vec2 v = ivec2(1, 2); c.x = f / 2 + v.y * int(uv.x);`,
	`int i = int(xy.x); i %= 3; i <<= 1; i = ~i ^ (i >> 1) | 4 & -i; c[i] = i / 2;`,
	`ivec2 i = ivec2(xy); i = 7 % i + i / 2 - (i << 1) + (1 << i) + (i & i) + i % i; c.xy = -i;`,
	`ivec3 i = clamp(abs(ivec3(c)), 0, 2); c.xyz = vec3(min(i, 1) + max(i, sign(i)));`,
	`bvec2 b = bvec2(uv); bool t = b.x ^^ !b[1]; c.xy = vec2(not(b)) * float(t || any(b));`,
	`c.zx = c.xz; c.wzy.xy *= uv; c.rgb[1]++; --c.a; c = c.xxyy;`,
	`mat3 m = mat3(c.x); m[1] = c.xyz; m[2][0] = 1; m[0].yz = uv; m *= m; m = -m + 1 / m - m * 2; c.xyz *= m;`,
	`mat4 m = mat4(mat2(c)); c = inverse(m) * c * determinant(m) * transpose(outerProduct(c, c));`,
	`mat2 m = mat2(1, 2, 3, 4); int i = int(c.x); m[i][i] = 2; m++; c.xy = m[i] * (2 * m) * (m / 2); c.x = float(m == m);`,
	`const mat2 m = mat2(1, 2, 3, 4) * mat2(2); const vec2 v = m * vec2(1); c.xy = v + m[int(c.x)] + v[int(c.y)];`,
	`float a[3] = float[3](1, c.x, 3), b[3]; b = a; b[int(c.y)] += 1; c.x = a == b ? a[1] : b[2];`,
	`float[2] pair(float x) { return float[2](x, x); } float sum(float p[2]) { return p[0] + p[1]; } § c.x = sum(pair(c.y)) + pair(1)[1];`,
	`struct A { float x[2]; bool b; }; struct B { A a[2]; mat2 m; }; uniform B u[2]; § B b = u[int(c.x)]; b.a[1] = u[0].a[0]; c.x = b.a[1].x[1];`,
	`struct S { int i; vec2 v; }; S make(int i) { return S(i, vec2(i)); } § c.xy = (c.x > 0 ? make(1) : make(2)).v;`,
	`void swap(inout float a, inout float b) { float t = a; a = b; b = t; } § swap(c.x, c[int(c.y)]);`,
	`float later(float); float later(float x) { return x; } void nothing(void) {} § nothing(); c.x = later(1);`,
	`float total = 1; void add() { total *= 2; } float twice() { add(); add(); return total; } § c.x = total + twice();`,
	`uniform float t; float early = t * 2; § c.x = early;`,
	`int i = 0; while (true) { if (++i > 3) break; else continue; } for (;;) break; do i--; while (i > 0); c.x = i;`,
	`for (int i = 0, j = 4; i < j; i++, j--) for (float x = 1; x > 0; x -= .25) { if (x > c.y) continue; c.x += x; }`,
	`for (int i = 0; i < 3; i++) switch (i) { case 0: float f = 1; continue; default: f = 2; case 2: discard; }`,
	`float func = 1, var = 2, len = 3, _ = 4, range = 5, type = 6; { float func = func + 1; c.x = func + var + len + _ + range + type; }`,
	`c.x = 1e30 * c.y + 1e-30 + 1.0 / 0.0 + c.z / 0.0 + 0x10 + 010 + 1.f + .5e+1 + sqrt(-1.0) + float(-2147483647 - 1);`,
	`c = pow(c, vec4(2)) + mod(c, 2) + step(1, c) + atan(c, c) + atan(c) + radians(c) + fwidth(c) + dFdx(c) + dFdy(c) + round(c);`,
	`c = refract(c, c, 1) + reflect(c, c) + faceforward(c, c, c) + normalize(c) * distance(c, c) + inversesqrt(c) + tanh(c);`,
	`c.x = length(c.x) + distance(c.x, 1) + dot(c.x, 2) + normalize(c.x) + reflect(c.x, 1) + refract(c.x, 1, 1) + faceforward(c.x, 1, 1);`,
	`c.x = smoothstep(0, 1, .5) + distance(1, 2) + dFdx(1) + reflect(1, 2) + mix(1, 2, c.x) + min(1, c.x) + clamp(1, c.x, 2);`,
	`c = gl_FragCoord / love_ScreenSize + gammaToLinear(c) + texture2D(tex, love_PixelCoord) + texture2DLod(tex, uv, 0);`,
	`uniform bool on[2]; uniform bvec3 b; uniform ivec2 i; uniform mat3 m[2]; § if (on[1] && b.z) c.xyz = m[i.x] * c.xyz;`,
	"#define JOIN(a, b) a##b\n#define N 2\n#if N * 2 == 4 && !defined N2\n#define V JOIN(vec, 4)\n#elif 1\n#error no\n#endif\n§ c = V(__LINE__);",
	`vec4 uncalled(Image i) { return textureGrad(i, vec2(0), vec2(0), vec2(0)); } §`,
	`uniform Image layers[4]; vec4 top(Image i) { return texelFetch(i, textureSize(i, 1), 0); } § c = top(layers[3]) * layers.length();`,
	`precision mediump float; varying vec2 unread; § lowp float f = (c.x = 1, c.y); c.z = c.w = f;`,
}

func TestTranslationsAreKage(t *testing.T) {
	sources := games(t)
	for _, code := range features {
		sources = append(sources, inEffect(code))
	}
	for _, source := range sources {
		if p, err := Translate(source); err != nil {
			t.Errorf("%s\n%v", source, err)
		} else {
			checkKage(t, source, p)
		}
	}
}

func TestEveryLibraryFunctionIsKage(t *testing.T) {
	for name, overloads := range library() {
		var code strings.Builder
		for _, f := range overloads {
			var args []string
			code.WriteString("{")
			for i, p := range f.params {
				if args = append(args, "tex"); p.typ.name != "sampler2D" {
					args[i] = fmt.Sprint("a", i)
					fmt.Fprintf(&code, "%s %s;", p.typ.name, args[i])
				}
			}
			code.WriteString(apply(name, args...) + ";}")
		}
		if p, err := Translate(inEffect(code.String())); err != nil {
			t.Errorf("%s: %v", name, err)
		} else {
			checkKage(t, name, p)
		}
	}
}

func TestUniformsAreDescribed(t *testing.T) {
	p, err := Translate(inEffect(`
		struct Light { vec2 at; bool on[2]; };
		uniform Light lights[2];
		uniform mat2 turn = mat2(2);
		uniform int unused, steps[2] = int[2](3, 4);
		uniform Image spare, masks[2];
		§ c.xy = turn * lights[steps[0]].at * Texel(masks[1], uv).r;`))
	if err != nil {
		t.Fatal(err)
	}
	want := &Program{
		Images: []string{"masks[1]"}, ImageSlots: map[string][]int{"masks": {-1, 0}},
		Uniforms: []Uniform{
			{Name: "lights[0].at", Columns: 1, Rows: 2, Count: 2},
			{Name: "lights[0].on", Kind: Bool, Columns: 1, Rows: 1, Count: 4},
			{Name: "turn", Columns: 2, Rows: 2, Count: 1, Default: []float64{2, 0, 0, 2}},
			{Name: "steps", Kind: Int, Columns: 1, Rows: 1, Count: 2, Default: []float64{3, 4}},
		},
		Slots: map[string]Slot{
			"lights[0].at": {0, 0, 1}, "lights[1].at": {0, 1, 1}, "lights[0].on": {1, 0, 2}, "lights[1].on": {1, 2, 2},
			"turn": {2, 0, 1}, "steps": {3, 0, 2},
		},
	}
	if diff := cmp.Diff(want, p, cmpopts.IgnoreFields(Program{}, "Kage"), cmpopts.IgnoreFields(Uniform{}, "KageName")); diff != "" {
		t.Error(diff)
	}
}

// In each of these, the line to blame is the one with the @.
var mistakes = map[string]string{
	"float f = 1 @\nc.x = f;":                         `a ";" is missing before "c"`,
	"float speed;\n@c.x = sped;":                      `"sped" is not declared (did you mean "speed"?)`,
	"\n@c = texel(tex, uv);":                          `unknown function "texel" (did you mean "Texel"?)`,
	"\n@flaot f;":                                     `unknown type "flaot" (did you mean "float"?)`,
	"/* one\ntwo */\n@int i = 1.5;":                   "must be int, not float; convert it with int(...)",
	"c.x = 1 +\n@c.y % 2;":                            "for floats there is mod(x, y)",
	"\n@c = vec4(uv, 1);":                             "vec4 takes 4 numbers, and is given 3",
	"\n@c.x = uv.z;":                                  "use up to four of the letters xy",
	"\n@if (c.x) discard;":                            "a condition must be bool",
	"float a[2];\n@a[2] = 1;":                         "index 2 is outside float[2]",
	"uniform float t; §\n@t = 1;":                     `"t" is a uniform and cannot be changed`,
	"#define BAD(x) \\\n x.q.q\n§\n@c.x = BAD(c);":    "only vectors and structs have fields",
	"float f(float x) {\n@return f(x); } § f(1);":     `"f" calls itself`,
	"void never() {\n@oops = 1; } §":                  `"oops" is not declared`,
	"float f(vec2 v) { return v.x; } §\n@f(c);":       "there is no f(vec4); line 1 declares f(vec2)",
	"\n@#version 330\n§":                              "remove this line",
	"\n@#ifdef A\n§":                                  "has no #endif",
	"\n@#include \"a\"\n§":                            "unknown directive #include",
	"\n@/* open":                                      "close it with */",
	"\n@c.x = 1；":                                     `"；"`,
	"\n@uint u;":                                      "the type uint is not supported; use int",
	"\n@uniform CubeImage sky; §":                     "only a plain Image",
	"\n@c = VideoTexel(uv);":                          "use Texel on a plain Image",
	"uniform Image a[2]; §\n@Texel(a[int(c.x)], uv);": "only a constant index",
	"varying vec2 v; §\n@c.xy = v;":                   "work it out in effect",
	"\n@for (int i = 0; i < 9999; i++) for (int j = 0; j < 9999; j++) c *= c;":                     "shorten its loops",
	"uniform Image a, b, d, e; § c = Texel(a, uv) + Texel(b, uv) + Texel(d, uv)\n@+ Texel(e, uv);": "more than 3 Images",
	"\n@vec4 position(mat4 m, vec4 v) { return m * v * 2; } §":                                     "a vertex shader that does more",
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	for code, want := range mistakes {
		before, _, _ := strings.Cut(code, "@")
		line, source := 1+strings.Count(before, "\n"), inEffect(strings.Replace(code, "@", "", 1))
		for _, saved := range []string{source, "\ufeff" + strings.ReplaceAll(source, "\n", "\r\n")} {
			_, err := Translate(saved)
			got, ok := errors.AsType[*Error](err)
			if !ok || got.Line != line || !strings.Contains(got.Message, want) {
				t.Errorf("%q\n got: %v\nwant: line %d: ...%s", saved, err, line, want)
			}
		}
	}
}

func TestAnErrorQuotesItsLineAsText(t *testing.T) {
	_, err := Translate(inEffect("\n\tc = nothing; // \x1b[2J"))
	if err == nil || !strings.Contains(err.Error(), "\n\tc = nothing; // ") || strings.Contains(err.Error(), "\x1b") {
		t.Errorf("got %q", err)
	}
}

func TestHowAFileIsSavedChangesNothing(t *testing.T) {
	for _, source := range games(t) {
		want, _ := Translate(source)
		for _, ending := range []string{"\r\n", "\r"} {
			got, err := Translate("\ufeff" + strings.ReplaceAll(source+"// 着色器 \xe9", "\n", ending))
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Errorf("%v\n%s", err, diff)
			}
		}
	}
	if _, err := Translate("\xff\xfev\x00e\x00c\x00"); err == nil || !strings.Contains(err.Error(), "UTF-16") {
		t.Errorf("got %v", err)
	}
}

// chain writes format for each number from 1 to n and the one before it.
func chain(n int, format string) string {
	var code strings.Builder
	for i := range n {
		fmt.Fprintf(&code, format, i+1, i)
	}
	return code.String()
}

func TestHugeShadersAreRefused(t *testing.T) {
	const many = 20_000
	for _, c := range []struct{ code, want string }{
		{strings.Repeat(" ", maxSource), "larger than"},
		{"c = " + strings.Repeat("(", many), "nests more than"},
		{strings.Repeat("{", many), "nests more than"},
		{"c = " + strings.Repeat("- ", many), "nests more than"},
		{strings.Repeat("struct {", many), "nests more than"},
		{"c = c" + strings.Repeat("+c", many) + ";", "operations in a row"},
		{"c = c" + strings.Repeat(".xyzw", many) + ";", "operations in a row"},
		{chain(40, "#define M%d M%d M%[2]d\n") + "§ M40", "macros expand to more"},
		{chain(1000, "#define M%d M%d\n") + "§ M1000", "macros nest"},
		{"#define D(x) x x\n§" + strings.Repeat("D(", 40) + "c" + strings.Repeat(")", 40), "macros expand to more"},
		{"#define D(x) x\n§" + strings.Repeat("D(", many) + strings.Repeat(")", many), "macros"},
		{"float f0() { return 1.; }" + chain(40, "float f%d() { return f%d() + f%[2]d(); }") + "§ c.x = f40();", "operations"},
		{"void f0() {}" + chain(1000, "void f%d() { f%d(); }") + "§ f1000();", "call each other"},
		{"struct S0 { float x; };" + chain(40, "struct S%d { S%d a, b; };") + "§", "a struct may hold"},
		{strings.Repeat("c = sin(c);", 500), "operations"},
		{strings.Repeat("c = Texel(tex, c.xy);", 500), "operations"},
		{"float a[1024]; a[int(c.x)] = 1;", "too many to change"},
		{strings.Repeat("while (c.x > 0)", 9) + ";", "loops and switches nest"},
		{"void f0() {}" + chain(9, "void f%d() { for (;;) f%d(); }") + "§ f9();", "loops and switches nest"},
		{"float a[2000000000];", "holds more than"},
		{"float a[4096];" + strings.Repeat("a == a;", many), "operations"},
		{strings.Repeat("for (int i = 0; i < 99999; i++);", 5000), "operations"},
		{"float " + strings.Repeat("a", many) + ";", "longer than"},
	} {
		if _, err := Translate(inEffect(c.code)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q\n got: %v\nwant: %s", c.code, err, c.want)
		}
	}
}

func TestAWideBlurWrittenOutIsNotHuge(t *testing.T) {
	if _, err := Translate(inEffect(chain(201, "c += vec4(0.%d) * Texel(tex, uv + %d.0 * xy);"))); err != nil {
		t.Error(err)
	}
}

func TestTheCacheReusesProgramsAndStaysSmall(t *testing.T) {
	var c cache
	large := func(string) (*Program, error) { return &Program{Kage: strings.Repeat(" ", maxCached/4)}, nil }
	for i := range 10 {
		first, _ := c.get(fmt.Sprint(i), large)
		if again, _ := c.get(fmt.Sprint(i), large); again != first || len(c.programs) > 3 {
			t.Fatalf("source %d: reused %v, with %d held", i, again == first, len(c.programs))
		}
	}
}

func BenchmarkTranslate(b *testing.B) {
	sources := games(b)
	for name, translate := range map[string]func(string) (*Program, error){"afresh": translateSource, "again": Translate} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				if _, err := translate(sources[i%len(sources)]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
