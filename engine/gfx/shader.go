package gfx

import (
	"fmt"
	"slices"

	"hotdeck/engine/glsl"
)

// GPUs have room for 1024 vectors of uniforms, some of which the device needs. A driver that runs
// out says so only at the first draw, and takes the window with it.
const maxUniformVectors = 960

// Shader is a game's pixel shader, and what has been sent to it.
type Shader struct {
	Program *glsl.Program
	Handle  any // the caller's own name for it

	effect Effect
	values [][]float64
	images [glsl.MaxImages]*Texture
}

// NewShader compiles a program. Its uniforms start at their defaults, and its images white.
func (g *Graphics) NewShader(program *glsl.Program) (*Shader, error) {
	s, vectors := &Shader{Program: program}, 0
	for _, u := range program.Uniforms {
		if vectors += u.Columns * u.Count; vectors > maxUniformVectors {
			return nil, fmt.Errorf("no room for the uniform %s: a shader may have %d numbers or vectors in all", u.Name, maxUniformVectors)
		}
		s.values = append(s.values, startOf(u))
	}
	var err error
	if s.effect, err = g.device.NewEffect(program); err != nil {
		return nil, err
	}
	return s, nil
}

func startOf(u glsl.Uniform) []float64 {
	values := make([]float64, u.Len())
	copy(values, u.Default)
	return values
}

// Values is what Program.Uniforms[uniform] holds now. Only Send may change it.
func (s *Shader) Values(uniform int) []float64 { return s.values[uniform] }

// Image is the texture last sent to Program.Images[image], or nil.
func (s *Shader) Image(image int) *Texture { return s.images[image] }

// Send copies values to the start of Program.Uniforms[uniform], for the draws that follow.
func (g *Graphics) Send(s *Shader, uniform int, values []float64) {
	held := s.values[uniform]
	count := min(len(values), len(held))
	if g.batch.shader == s && !slices.Equal(held[:count], values[:count]) {
		g.Flush()
	}
	copy(held, values)
}

// SendTexture gives Program.Images[image] a texture, for the draws that follow.
func (g *Graphics) SendTexture(s *Shader, image int, t *Texture) {
	if g.batch.shader == s && s.images[image] != t {
		g.Flush()
	}
	s.images[image] = t
}

func (g *Graphics) shading(pass *Pass) Shading {
	size := pass.target.Bounds(int(pass.targetLevel)).Max
	width, height := float32(size.X), float32(size.Y)
	shading := Shading{Effect: pass.shader.effect, Uniforms: pass.shader.values, ScreenSize: [4]float32{width, height, 1, 0}}
	if pass.target == g.screen { // OpenGL's window is upside down, and these two say how to turn it
		shading.ScreenSize[2], shading.ScreenSize[3] = -1, height
	}
	for i, t := range pass.shader.images {
		if t != nil {
			g.upload(t.Texels)
			shading.Images[i] = Sampler{t.levels[0], t.Filter.Mag, t.WrapX, t.WrapY}
		}
	}
	return shading
}
