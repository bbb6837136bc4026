package gfx

import (
	"slices"

	"hotdeck/engine/glsl"
)

// A reload changes objects in place, with what another Graphics on the same device has made.

// Welcome counts another's texture among g's own.
func (g *Graphics) Welcome(t *Texture) { g.textures.Add(t) }

// WelcomeFont does the same for a font, which stops using the other's pages.
func (g *Graphics) WelcomeFont(f *Font) {
	g.fonts.Add(f)
	f.forgetGlyphs()
}

// ReleaseAllBut frees the pixels of g's textures at once, except those that keeper has too.
func (g *Graphics) ReleaseAllBut(keeper *Graphics) {
	kept := map[*Texels]bool{}
	for t := range keeper.Textures() {
		kept[t.Texels] = true
	}
	for t := range g.Textures() {
		for _, surface := range t.levels {
			if surface != nil && !kept[t.Texels] {
				surface.Release()
			}
		}
	}
}

// RenewFont gives f another's glyphs and size, wherever it is a fallback too. Blocks that use it must be laid out again.
func (g *Graphics) RenewFont(f, other *Font) {
	g.Flush()
	f.sources[0], f.atlas.side = other.sources[0], other.atlas.side
	for user := range g.Fonts() {
		if user.Uses(f) {
			user.forgetGlyphs()
		}
	}
}

func (f *Font) forgetGlyphs() {
	f.atlas = atlas{side: f.atlas.side}
	f.SetFallbacks(f.fallbacks...)
}

// RenewShader gives s another's program. What was sent to s stays, in each uniform that has kept its name and shape.
func (g *Graphics) RenewShader(s, other *Shader) {
	g.Flush()
	old := *s
	*s = Shader{Program: other.Program, Handle: old.Handle, effect: other.effect}
	for _, u := range s.Program.Uniforms {
		values := startOf(u)
		if i := slices.IndexFunc(old.Program.Uniforms, func(was glsl.Uniform) bool {
			return was.Name == u.Name && was.Kind == u.Kind && was.Columns == u.Columns && was.Rows == u.Rows
		}); i >= 0 && !slices.Equal(old.values[i], startOf(old.Program.Uniforms[i])) {
			copy(values, old.values[i])
		}
		s.values = append(s.values, values)
	}
	for place, name := range s.Program.Images {
		if i := slices.Index(old.Program.Images, name); i >= 0 {
			s.images[place] = old.images[i]
		}
	}
}

// Checkpoint is all that Rewind puts back.
type Checkpoint struct {
	state     State
	transform Matrix
	depth     int
}

// Checkpoint notes the state, the transform and the depth of the stack.
func (g *Graphics) Checkpoint() Checkpoint { return Checkpoint{g.State, g.Transform, len(g.stack)} }

// Rewind goes back to a checkpoint, and drops what was pushed since.
func (g *Graphics) Rewind(to Checkpoint) {
	g.Flush()
	g.State, g.Transform, g.marking = to.state, to.transform, Marking{}
	g.stack = g.stack[:min(to.depth, len(g.stack))]
}
