package desktop

import (
	"strings"
	"testing"

	"hotdeck/engine/gfx"
	"hotdeck/engine/glsl"
)

const everyInput = `func effect(color vec4, uv vec2, at vec2) (vec4, bool) {
	return sample0(uv) + sample1(uv) + sample2(uv) + sample3(uv) + ScreenSize, at.x > 0
}`

func TestEveryShaderCompiles(t *testing.T) {
	var variants []variant
	for filter := range filterCode {
		for wrap := range wrapCode {
			s := sampler{true, filter, wrap, gfx.Clamp}
			variants = append(variants, variant{samplers: [imageSlots]sampler{s, s, s, s}, blurred: true})
		}
	}
	for output := range outputCode {
		variants = append(variants, variant{output: output}, variant{output: output, tested: true})
	}
	for _, kage := range []string{"", everyInput} {
		e := newEffect(&glsl.Program{Kage: kage})
		for _, v := range variants {
			if _, err := e.compiled(v); err != nil {
				t.Errorf("%+v: %v", v, err)
			}
		}
	}
}

func TestAShaderThatDoesNotCompileIsAnError(t *testing.T) {
	_, err := NewWindow().NewEffect(&glsl.Program{Kage: strings.Replace(everyInput, "sample2", "missing", 1)})
	if err == nil || !strings.Contains(err.Error(), "missing") {
		t.Errorf("got %v", err)
	}
}

func TestLinearFilteringIsSkippedOnlyWhereItChangesNothing(t *testing.T) {
	for _, c := range []struct {
		x, scale float32
		want     bool
	}{{3, 1, true}, {-3, 1, true}, {3.5, 1, false}, {3, 2, false}} {
		batch := gfx.Batch{
			Vertices: []gfx.Vertex{{X: c.x}, {X: c.x + 8*c.scale, U: 8}, {X: c.x, Y: 8, V: 8}},
			Indices:  []uint32{0, 1, 2},
		}
		if got := texelsMeetPixels(&batch); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
