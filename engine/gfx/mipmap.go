package gfx

import (
	"image"
	"math"
)

// MipmapMode is whether a texture has mipmaps, and when a canvas's are brought up to date.
type MipmapMode uint8

// The mipmap modes.
const (
	NoMipmaps MipmapMode = iota
	ManualMipmaps
	AutoMipmaps
)

// Mipmapping is how a texture that is drawn small uses its mipmaps.
type Mipmapping struct {
	On        bool
	Filter    Filter  // between two levels
	Sharpness float32 // how many levels larger to go
}

// LevelSize is Size for one level.
func (t *Texture) LevelSize(level int) image.Point {
	return image.Pt(max(t.size.X>>level, 1), max(t.size.Y>>level, 1))
}

// GenerateMipmaps shrinks each level of a texture into the next.
func (g *Graphics) GenerateMipmaps(t *Texture) {
	g.Flush()
	g.upload(t.Texels)
	for level := 1; level < len(t.levels); level++ {
		pass := replacing(t, level)
		pass.Source = t.levels[level-1]
		size := t.Bounds(level - 1).Max
		g.cover(pass, Rect{W: float32(size.X), H: float32(size.Y)}, White)
	}
	t.stale = false
}

func (g *Graphics) refreshMipmaps(t *Texture) {
	if t.Mipmaps != AutoMipmaps {
		return
	}
	if g.batch.target == t {
		g.Flush()
	}
	if t.stale {
		g.GenerateMipmaps(t)
	}
}

// chooseMipmap returns the level to draw at so many texels to a pixel, and notes in pass how much
// of the next to mix in. A shader needs every image slot, so it gets the nearest level alone.
func (g *Graphics) chooseMipmap(pass *Pass, t *Texture, density float32) int {
	g.refreshMipmaps(t)
	last := float32(len(t.levels) - 1)
	detail := float32(math.Log2(float64(density))) - t.Mipmapping.Sharpness
	if !(detail > 0) {
		pass.Filter = t.Filter.Mag
		return 0
	}
	pass.Filter, detail = t.Filter.Min, min(detail, last)
	if t.Mipmapping.Filter == Nearest || pass.shader != nil {
		return int(round(detail))
	}
	const steps = 64 // so that sprites of nearly one size share a batch
	detail = round(detail*steps) / steps
	level := int(detail)
	if pass.Blur = detail - float32(level); pass.Blur > 0 {
		pass.mipmapped, pass.sourceLevel = t, uint8(level)
	}
	return level
}
