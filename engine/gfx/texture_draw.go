package gfx

import "errors"

var (
	errSelfDraw   = errors.New("cannot render a Canvas to itself")
	errUnreadable = errors.New("textures with non-readable formats cannot be drawn")
)

// checkDrawable refuses a texture that cannot be drawn now.
func (g *Graphics) checkDrawable(t *Texture) error {
	switch {
	case t == g.Canvas:
		return errSelfDraw
	case t.Unreadable:
		return errUnreadable
	}
	return nil
}

// Draw draws a part of a texture, placed by m.
func (g *Graphics) Draw(t *Texture, part Quad, m Matrix) error {
	if err := g.checkDrawable(t); err != nil {
		return err
	}
	g.sprite(t, part, g.Transform.Times(m), g.Color.Truncated())
	return nil
}

// spriteRun is what the waiting batch's last sprite was drawn with. A sprite that agrees with it
// joins the batch without working out a Pass.
type spriteRun struct {
	texture      *Texture // nil for no run
	state        PassState
	marking      Marking
	filter       Filter
	wrapX, wrapY Wrap
}

func (g *Graphics) continuesRun(t *Texture) bool {
	r := &g.run
	return t == r.texture && t.Filter.Min == r.filter && t.Filter.Mag == r.filter && !t.Mipmapping.On &&
		t.WrapX == r.wrapX && t.WrapY == r.wrapY && g.PassState == r.state && g.marking == r.marking &&
		len(g.batch.Vertices) < maxBatchVertices
}

func (g *Graphics) sprite(t *Texture, part Quad, m Matrix, color Color) {
	size := Point{float32(t.width), float32(t.height)}
	if g.continuesRun(t) {
		g.frameStats.Batched++
	} else {
		size = g.beginRun(t, part, m)
	}
	u, v := size.X/part.Reference.X, size.Y/part.Reference.Y
	g.addQuad(&m, Rect{W: part.W, H: part.H}, Rect{part.X * u, part.Y * v, part.W * u, part.H * v}, color)
}

// beginRun makes the batch ready for a sprite, and returns the size of the mipmap that it chose.
func (g *Graphics) beginRun(t *Texture, part Quad, m Matrix) Point {
	x, y := m.stretch()
	pass, size := g.texturedPass(t, max(float32(t.width)/(part.Reference.X*x), float32(t.height)/(part.Reference.Y*y)))
	g.begin(pass)
	if !t.Mipmapping.On {
		g.run = spriteRun{t, g.PassState, g.marking, pass.Filter, t.WrapX, t.WrapY}
	}
	return size
}

// texturedPass picks the filter and the mipmap for drawing t at so many texels to a unit, and
// returns that mipmap's size. Choosing once a draw is exact for affine transforms.
func (g *Graphics) texturedPass(t *Texture, density float32) (Pass, Point) {
	g.upload(t.Texels)
	pass, level := g.pass(), 0
	pass.Filter, pass.WrapX, pass.WrapY = t.Filter.Mag, t.WrapX, t.WrapY
	if t.Mipmapping.On {
		level = g.chooseMipmap(&pass, t, density/pass.target.density)
	} else if density > 1.001*pass.target.density {
		pass.Filter = t.Filter.Min
	}
	pass.Source = t.levels[level]
	size := t.Bounds(level).Max
	return pass, Point{float32(size.X), float32(size.Y)}
}
