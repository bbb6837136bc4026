package gfx

import (
	"errors"
	"image"
	"slices"
)

// How many frames a borrowed stencil buffer outlives its last use.
const stencilPatience = 16

// Comparison is how a stored value must relate to a given one.
type Comparison uint8

// The comparisons. Each is next to its opposite.
const (
	Always Comparison = iota
	Never
	Equal
	NotEqual
	Less
	GreaterOrEqual
	Greater
	LessOrEqual
)

// Opposite holds exactly where c does not.
func (c Comparison) Opposite() Comparison { return c ^ 1 }

// StencilTest limits drawing to the pixels whose stencil value compares so with Value.
type StencilTest struct {
	Comparison Comparison
	Value      int32
}

// StencilAction is what drawing does to the stencil value of each pixel that it covers.
type StencilAction uint8

// The stencil actions. Values run from 0 to 255.
const (
	StencilReplace StencilAction = iota
	StencilIncrement
	StencilDecrement
	StencilIncrementWrap
	StencilDecrementWrap
	StencilInvert
)

// Marking is whether and how drawing changes stencil values.
type Marking struct {
	On     bool
	Action StencilAction
	Value  uint8 // for StencilReplace
	paints bool
}

// stencils makes each stencil buffer when it is first needed.
type stencils struct {
	marking       Marking
	screenStencil *Texture
	borrowed      []borrowedStencil
}

// borrowedStencil serves every canvas of its size.
type borrowedStencil struct {
	*Texture
	idleFrames int
}

var errNoStencil = errors.New("drawing to the stencil buffer with a Canvas active requires either stencil=true " +
	"or a custom stencil-type Canvas to be used, in setCanvas")

// Mark calls draw, whose drawing changes stencil values in place of colours and ignores the stencil test.
func (g *Graphics) Mark(action StencilAction, value int, draw func()) error {
	if !g.hasStencil() {
		return errNoStencil
	}
	g.marking = Marking{On: true, Action: action, Value: stencilValue(value)}
	defer func() { g.marking = Marking{} }()
	draw()
	return nil
}

// SetMasked sets State.Masked. Inside Mark, it also lets the other channels be painted.
func (g *Graphics) SetMasked(masked Channels) { g.Masked, g.marking.paints = masked, g.marking.On }

func (g *Graphics) masked() Channels {
	if g.marking.On && !g.marking.paints {
		return AllChannels
	}
	return g.Masked
}

// ClearStencil sets every stencil value inside the scissor, if the target has any.
func (g *Graphics) ClearStencil(value int) {
	if !g.hasStencil() || value <= 0 && g.madeStencil() == nil {
		return
	}
	g.Flush()
	buffer, clip := g.stencilBuffer(), g.clip()
	pass := replacing(buffer, 0)
	if value > 0 {
		pass.Clip, buffer.marked = clip, buffer.marked.Union(clip)
	} else if pass.Clip = clip.Intersect(buffer.marked); buffer.marked.In(clip) {
		buffer.marked = image.Rectangle{}
	}
	g.cover(pass, Rect{}, Color{R: float32(stencilValue(value)) / 255})
}

func stencilValue(value int) uint8 { return uint8(min(max(value, 0), 255)) }

func (g *Graphics) hasStencil() bool {
	return g.Canvas == nil || g.BorrowsStencil || g.StencilCanvas != nil
}

func (g *Graphics) addStencil(pass *Pass) {
	if !g.hasStencil() {
		return
	}
	pass.stencil, pass.Marking = g.stencilBuffer(), g.marking
	if !g.marking.On {
		pass.Test = StencilTest{g.Test.Comparison, int32(stencilValue(int(g.Test.Value)))}
	}
}

// madeStencil is the target's stencil buffer, or nil if that has not been needed yet.
func (g *Graphics) madeStencil() *Texture {
	switch {
	case g.Canvas == nil:
		return g.screenStencil
	case g.StencilCanvas != nil:
		return g.StencilCanvas
	}
	for i := range g.borrowed {
		if b := &g.borrowed[i]; b.Bounds(0) == g.Canvas.Bounds(g.CanvasLevel) {
			b.idleFrames = 0
			return b.Texture
		}
	}
	return nil
}

func (g *Graphics) stencilBuffer() *Texture {
	if buffer := g.madeStencil(); buffer != nil {
		return buffer
	}
	size := g.target().Bounds(g.CanvasLevel).Max
	buffer := g.newTexture(size.X, size.Y, true)
	buffer.Kind = Internal
	if g.Canvas == nil {
		g.screenStencil = buffer
	} else {
		g.borrowed = append(g.borrowed, borrowedStencil{Texture: buffer})
	}
	return buffer
}

func (g *Graphics) ageStencils() {
	for i := range g.borrowed {
		g.borrowed[i].idleFrames++
	}
	g.borrowed = slices.DeleteFunc(g.borrowed, func(b borrowedStencil) bool { return b.idleFrames > stencilPatience })
}
