package gfx

import (
	"iter"
	"slices"
	"weak"
)

// FrameStats counts the work since NextFrame.
type FrameStats struct {
	Draws          int // batches sent to the device
	Batched        int // draws that joined an earlier one's batch
	CanvasSwitches int
	ShaderSwitches int
}

type tally struct {
	frameStats FrameStats
	lastShader *Shader // of the last batch
	textures   Census[Texture]
	fonts      Census[Font]
}

// Stats counts this frame's work so far, the waiting batch included.
func (g *Graphics) Stats() FrameStats {
	stats := g.frameStats
	if len(g.batch.Indices) > 0 {
		stats.count(&g.batch.Pass, g.lastShader)
	}
	return stats
}

func (s *FrameStats) count(pass *Pass, lastShader *Shader) {
	s.Draws++
	if pass.shader != lastShader {
		s.ShaderSwitches++
	}
}

// SetTarget sets State.Target, and counts the switch.
func (g *Graphics) SetTarget(target Target) {
	if target != g.Target {
		g.Target = target
		g.frameStats.CanvasSwitches++
	}
}

// Textures yields every texture that has not been collected.
func (g *Graphics) Textures() iter.Seq[*Texture] { return g.textures.All() }

// Fonts yields every font that has not been collected.
func (g *Graphics) Fonts() iter.Seq[*Font] { return g.fonts.All() }

// Census lists objects without keeping them alive.
type Census[T any] struct{ members []weak.Pointer[T] }

// Add lists an object.
func (c *Census[T]) Add(member *T) {
	if len(c.members) == cap(c.members) {
		c.members = slices.DeleteFunc(c.members, func(p weak.Pointer[T]) bool { return p.Value() == nil })
		c.members = slices.Grow(c.members, len(c.members))
	}
	c.members = append(c.members, weak.Make(member))
}

// All yields the objects that have not been collected.
func (c *Census[T]) All() iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for _, pointer := range c.members {
			if member := pointer.Value(); member != nil && !yield(member) {
				return
			}
		}
	}
}
