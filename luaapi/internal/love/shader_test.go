package love

import (
	"slices"
	"strings"
	"testing"
)

const receiver = `shader = g.newShader [[
	struct Light { vec2 at; };
	uniform float fs[3] = float[3](7, 8, 9); uniform ivec2 iv; uniform bvec2 bv; uniform vec3 v;
	uniform mat2 m2; uniform mat4 m4; uniform Light lights[2];
	vec4 effect(vec4 c, Image tex, vec2 uv, vec2 xy) { return m4 * vec4(m2 * lights[iv.x].at * fs[1], bv) * v.x; }
]] g.setShader(shader) `

func TestWhatIsSentIsKept(t *testing.T) {
	h, _ := boot(t)
	moved := []float64{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 5, 6, 0, 1}
	for _, c := range []struct {
		uniform, code string
		want          []float64
	}{
		{"fs", `shader:send("fs", 1, 2)`, []float64{1, 2, 9}},
		{"fs", ``, []float64{7, 8, 9}}, // although the last shader had the same source
		{"fs", `pcall(shader.send, shader, "fs", 1, {})`, []float64{7, 8, 9}},
		{"fs", `shader:send("fs", love.data.pack("data", "<fff", 1, 2, 3), 4, 4)`, []float64{2, 8, 9}},
		{"iv", `shader:send("iv", { 1.9, -1.9 })`, []float64{1, -1}},
		{"iv", `shader:send("iv", love.data.pack("data", "<i4i4", -3, 4))`, []float64{-3, 4}},
		{"bv", `shader:send("bv", { false, true })`, []float64{0, 1}},
		{"v", `shader:sendColor("v", { 2, -1, 0.5 })`, []float64{1, 0, 0.5}},
		{"m2", `shader:send("m2", { { 1, 2 }, { 3, 4 } })`, []float64{1, 3, 2, 4}},
		{"m2", `shader:send("m2", "column", { 1, 2, 3, 4 })`, []float64{1, 2, 3, 4}},
		{"m4", `shader:send("m4", love.math.newTransform(5, 6))`, moved},
		{"m4", `shader:send("m4", "column", love.math.newTransform(5, 6))`, moved},
		{"lights[0].at", `shader:send("lights[0].at", { 1, 2 }, { 9, 9 }) shader:send("lights[1].at", { 3, 4 })`, []float64{1, 2, 3, 4}},
	} {
		if _, err := h.do(receiver + c.code); err != nil {
			t.Fatal(err)
		}
		s := h.gfx.Shader
		if got := s.Values(s.Program.Slots[c.uniform].Uniform); !slices.Equal(got, c.want) {
			t.Errorf("%s\n got: %v\nwant: %v", c.code, got, c.want)
		}
	}
}

func TestShaderErrorsNameTheCause(t *testing.T) {
	h, _ := boot(t)
	const broken = `"void effect() {\r\n  love_PixelColor = VaryingColour;\r\n}"`
	for code, want := range map[string]string{
		`g.newShader(` + broken + `)`: `Could not compile shader code: line 2: "VaryingColour" is not declared (did you mean "VaryingColor"?)` +
			"\n\tlove_PixelColor = VaryingColour;",
		`love.filesystem.write("我的 fx.glsl", ` + broken + `) g.newShader("我的 fx.glsl")`: "Could not compile 我的 fx.glsl: line 2: ",
		`g.newShader("Main.lua")`:     `Does not exist. (did you mean "main.lua"?)`,
		`g.newShader("float f;")`:     "has no effect function",
		receiver + `shader:send("f")`: `Shader uniform 'f' does not exist`,
		`g.newShader("uniform float a[999]; void effect() { love_PixelColor.x = a[0]; }")`: "no room for the uniform a",
	} {
		if _, err := h.do(code); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got: %v\nwant: %s", code, err, want)
		}
	}
}

func TestSendingAllocatesNothing(t *testing.T) {
	h, _ := boot(t)
	send, err := h.do(receiver + `local v, t = { 1, 2, 3 }, love.math.newTransform()
		return function() shader:send("fs", 1, 2) shader:sendColor("v", v) shader:send("m4", t) g.setShader(shader) g.points(1, 2) end`)
	if err != nil {
		t.Fatal(err)
	}
	if allocations := testing.AllocsPerRun(20, func() { _, err = h.state.Call1(send); h.gfx.Flush() }); allocations > 0 || err != nil {
		t.Errorf("%v allocations: %v", allocations, err)
	}
}
