package desktop

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/gfx"
	"hotdeck/engine/glsl"
)

// effect is a game's shader, or with an empty program our own. Each variant is compiled at its first use.
type effect struct {
	program    *glsl.Program
	variants   map[variant]*ebiten.Shader
	uniforms   map[string]any // slices that are refilled for each draw
	screenSize [4]float32
}

func newEffect(program *glsl.Program) *effect {
	e := &effect{program: program, variants: map[variant]*ebiten.Shader{}}
	e.uniforms = map[string]any{"ScreenSize": e.screenSize[:]}
	for _, u := range program.Uniforms {
		if u.Kind == glsl.Float {
			e.uniforms[u.KageName] = make([]float32, u.Len())
		} else {
			e.uniforms[u.KageName] = make([]int32, u.Len())
		}
	}
	return e
}

const maxRecentEffects = 64

// NewEffect implements gfx.Device. An effect keeps nothing between draws, so shaders of one program share it.
func (g *gpu) NewEffect(program *glsl.Program) (gfx.Effect, error) {
	if e := g.recent[program]; e != nil {
		return e, nil
	}
	e := newEffect(program)
	// Variants differ only in code of our own, so one speaks for all. This is the commonest.
	var usual variant
	for slot := range 1 + len(program.Images) {
		usual.samplers[slot].textured = true
	}
	if _, err := e.compiled(usual); err != nil {
		return nil, fmt.Errorf("the graphics device cannot run this shader: %w", err)
	}
	if g.recent == nil || len(g.recent) == maxRecentEffects {
		g.recent = map[*glsl.Program]*effect{}
	}
	g.recent[program] = e
	return e, nil
}

func (e *effect) compiled(v variant) (shader *ebiten.Shader, err error) {
	if shader = e.variants[v]; shader != nil {
		return shader, nil
	}
	defer func() {
		if failure := recover(); failure != nil { // Kage's compiler panics at some programs
			err = fmt.Errorf("%v", failure)
		}
	}()
	if shader, err = ebiten.NewShader([]byte(v.source(e.program.Kage))); err == nil {
		e.variants[v] = shader
	}
	return shader, err
}

func (e *effect) load(shading *gfx.Shading) {
	e.screenSize = shading.ScreenSize
	for i, values := range shading.Uniforms {
		switch held := e.uniforms[e.program.Uniforms[i].KageName].(type) {
		case []float32:
			convert(held, values)
		case []int32:
			convert(held, values)
		}
	}
}

func convert[N float32 | int32](to []N, from []float64) {
	for i, value := range from {
		to[i] = N(value)
	}
}
