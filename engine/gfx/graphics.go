package gfx

import (
	"errors"
	"image"
)

const maxStackDepth = 128

// LineJoin is how the segments of a line meet.
type LineJoin uint8

// The line joins.
const (
	JoinMiter LineJoin = iota
	JoinBevel
	JoinNone
)

// State is the settings that drawing obeys, other than the transform. Any may change between
// two draws.
type State struct {
	PassState
	Color      Color
	Background Color
	LineWidth  float32
	RoughLines bool
	LineJoin   LineJoin
	PointSize  float32
	Font       *Font // nil until one is needed

	Cull           Cull // of meshes
	FrontClockwise bool

	DefaultFilter Filtering  // given to new textures and fonts
	DefaultMipmap Mipmapping // given to new textures that have mipmaps
}

// PassState is the part of State that the draws of one batch have in common.
type PassState struct {
	Target
	Shader    *Shader // nil for none
	Blend     Blend
	Masked    Channels // those that drawing and clearing leave alone
	Wireframe bool
	Scissored bool
	Scissor   image.Rectangle // in the target's own units
	Test      StencilTest
}

// Target is where drawing goes.
type Target struct {
	Canvas      *Texture // nil for the screen, which always has a stencil buffer
	CanvasLevel int      // 0, or a mipmap
	// A canvas has no stencil buffer unless it borrows one, or is given a StencilCanvas of its size.
	BorrowsStencil bool
	StencilCanvas  *Texture
}

// DefaultState is the state that a Graphics starts in.
func DefaultState() State {
	return State{
		Color:         White,
		Background:    Color{A: 1},
		LineWidth:     1,
		PointSize:     1,
		DefaultFilter: Filtering{Anisotropy: 1},
		DefaultMipmap: Mipmapping{On: true},
	}
}

type savedState struct {
	transform Matrix
	all       bool
	state     State
}

// Graphics draws to a screen texture or a canvas. Consecutive draws that share a Pass reach the
// device as one batch. Once its buffers have grown, drawing allocates nothing.
type Graphics struct {
	State
	Transform Matrix
	// OnTexels, if set, hears of each texture's pixels before the device holds them, the pages of fonts included.
	OnTexels func(*Texels)

	device Device
	screen *Texture
	stack  []savedState
	batch  Batch
	run    spriteRun
	wires  Batch  // scratch space for a wireframe
	probe  *probe // nil outside Probe
	trace  trace  // nil unless Trace is on
	stencils
	tally

	path, sleeve []Point // scratch space for shapes
	rungs        []rung
	letters      []letter // and for text
}

// New returns a Graphics in the default state. It needs a Resize before it can draw.
func New(device Device) *Graphics {
	return &Graphics{State: DefaultState(), Transform: Identity, device: device}
}

// Resize gives the screen a new size, in the units that drawing uses and in pixels, which wipes it.
func (g *Graphics) Resize(units, pixels image.Point) {
	units, pixels = possibleSize(units), possibleSize(pixels)
	old := g.screen
	if old != nil {
		if old.size == units && old.Bounds(0).Max == pixels {
			return
		}
		g.Flush()
	}
	g.screen = g.newTexture(pixels.X, pixels.Y, true)
	g.screen.Kind, g.screen.size, g.screen.density = Internal, units, float32(pixels.Y)/float32(units.Y)
	if old != nil { // only now, since OnTexels may not return
		old.levels[0].Release()
		g.screenStencil = nil
	}
}

func possibleSize(size image.Point) image.Point {
	return image.Pt(min(max(size.X, 1), MaxTextureSize), min(max(size.Y, 1), MaxTextureSize))
}

// ScreenDensity is how many of the screen's pixels make one unit.
func (g *Graphics) ScreenDensity() float32 {
	if g.screen == nil {
		return 1
	}
	return g.screen.density
}

// Screen is the texture that is drawn to when no canvas is set. Resize replaces it.
func (g *Graphics) Screen() *Texture { return g.screen }

// Frame finishes drawing, and returns the screen's surface for a Display to present.
func (g *Graphics) Frame() Surface { return g.FrameOf(g.screen) }

// FrameOf is Frame for a canvas that is shown in the screen's place.
func (g *Graphics) FrameOf(t *Texture) Surface {
	g.Flush()
	return t.levels[0]
}

// Aside calls draw in the default state with an empty stack, then puts everything back.
func (g *Graphics) Aside(draw func()) {
	state, transform, stack, marking := g.State, g.Transform, g.stack, g.marking
	g.State, g.Transform, g.stack, g.marking = DefaultState(), Identity, nil, Marking{}
	draw()
	g.State, g.Transform, g.stack, g.marking = state, transform, stack, marking
}

// Push saves the transform, or with all the State too, until the matching Pop.
func (g *Graphics) Push(all bool) error {
	if len(g.stack) == maxStackDepth {
		return errors.New("maximum stack depth reached (more pushes than pops?)")
	}
	g.stack = append(g.stack, savedState{g.Transform, all, g.State})
	return nil
}

// Pop restores what the last Push saved.
func (g *Graphics) Pop() error {
	if len(g.stack) == 0 {
		return errors.New("minimum stack depth reached (more pops than pushes?)")
	}
	saved := &g.stack[len(g.stack)-1]
	g.stack = g.stack[:len(g.stack)-1]
	g.Transform = saved.transform
	if saved.all {
		g.SetTarget(saved.state.Target)
		g.State = saved.state
	}
	return nil
}

// Reset restores the default state and transform, and ends any marking. The stack stays.
func (g *Graphics) Reset() {
	g.SetTarget(Target{})
	g.State, g.Transform, g.marking = DefaultState(), Identity, Marking{}
}

// Renderer names the graphics library that the device draws with.
func (g *Graphics) Renderer() string { return g.device.Renderer() }

// Depth counts the pushes that await a pop.
func (g *Graphics) Depth() int { return len(g.stack) }

// Clear sets every pixel of the target inside the scissor, in the channels that are not masked.
func (g *Graphics) Clear(color Color) {
	pass := replacing(g.target(), g.CanvasLevel)
	pass.Clip, pass.Masked = g.clip(), g.masked()
	g.cover(pass, Rect{}, color.Clamped())
}

// NextFrame starts the counts of Stats afresh, and frees what has long lain unused.
func (g *Graphics) NextFrame() {
	g.Flush()
	g.frameStats = FrameStats{}
	g.ageStencils()
}
