package gfx

import (
	"errors"
	"image"
)

const (
	maxStackDepth    = 128
	maxBatchVertices = 1 << 16
)

// State is the settings that drawing obeys, other than the transform. Any may change between
// two draws.
type State struct {
	Color         Color
	Background    Color
	Blend         Blend
	LineWidth     float32
	RoughLines    bool
	PointSize     float32
	Scissored     bool
	Scissor       image.Rectangle // in the target's pixels
	Canvas        *Texture        // nil for the screen
	Font          *Font           // nil until one is needed
	DefaultFilter Filtering       // given to new textures and fonts
}

// DefaultState is the state that a Graphics starts in.
func DefaultState() State {
	return State{
		Color:         White,
		Background:    Color{A: 1},
		LineWidth:     1,
		PointSize:     1,
		DefaultFilter: Filtering{Anisotropy: 1},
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
	// OnTexture, if set, hears of each texture before the device makes it, the pages of fonts included.
	OnTexture func(*Texture)

	device Device
	screen *Texture
	stack  []savedState
	batch  Batch

	path, sleeve []Point // scratch space for shapes
	lines        []Line  // and for text
}

// New returns a Graphics in the default state. It needs a Resize before it can draw.
func New(device Device) *Graphics {
	return &Graphics{State: DefaultState(), Transform: Identity, device: device}
}

// Resize gives the screen a new size, which wipes it.
func (g *Graphics) Resize(width, height int) {
	width, height = min(max(width, 1), MaxTextureSize), min(max(height, 1), MaxTextureSize)
	old := g.screen
	if old != nil {
		if old.width == width && old.height == height {
			return
		}
		g.Flush()
	}
	g.screen = g.newTexture(width, height, true)
	if old != nil { // only now, since OnTexture may not return
		old.levels[0].Release()
	}
}

// Screen is the texture that is drawn to when no canvas is set. Resize replaces it.
func (g *Graphics) Screen() *Texture { return g.screen }

// Frame finishes drawing, and returns the screen's surface for a Display to present.
func (g *Graphics) Frame() Surface {
	g.Flush()
	return g.screen.levels[0]
}

// Aside calls draw in the default state with an empty stack, then puts everything back.
func (g *Graphics) Aside(draw func()) {
	state, transform, stack := g.State, g.Transform, g.stack
	g.State, g.Transform, g.stack = DefaultState(), Identity, nil
	draw()
	g.State, g.Transform, g.stack = state, transform, stack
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
		g.State = saved.state
	}
	return nil
}

// Depth counts the pushes that await a pop.
func (g *Graphics) Depth() int { return len(g.stack) }

// Clear sets every pixel of the target inside the scissor.
func (g *Graphics) Clear(color Color) {
	pass := g.pass()
	pass.Blend = Blend{Mode: BlendReplace, Premultiplied: true}
	width, height := g.target().Size()
	g.quad(pass, Identity, Rect{W: float32(width), H: float32(height)}, Rect{}, color.Clamped())
}

// Flush sends the waiting batch to the device.
func (g *Graphics) Flush() {
	if len(g.batch.Indices) > 0 && !g.batch.Clip.Empty() {
		g.device.Draw(&g.batch)
	}
	g.batch.Vertices, g.batch.Indices = g.batch.Vertices[:0], g.batch.Indices[:0]
}

func (g *Graphics) target() *Texture {
	if g.Canvas != nil {
		return g.Canvas
	}
	return g.screen
}

// pass describes plain colour drawn in the current state.
func (g *Graphics) pass() Pass {
	target := g.target()
	clip := image.Rect(0, 0, target.width, target.height)
	if g.Scissored {
		clip = clip.Intersect(g.Scissor)
	}
	return Pass{Target: target.levels[0], Blend: g.Blend, Clip: clip}
}

// begin makes the batch ready for pass, and returns the index that its next vertex will have.
func (g *Graphics) begin(pass Pass) uint32 {
	if pass != g.batch.Pass || len(g.batch.Vertices) >= maxBatchVertices {
		g.Flush()
		g.batch.Pass = pass
	}
	return uint32(len(g.batch.Vertices))
}

func (g *Graphics) vertex(at Point, u, v float32, color Color) {
	g.batch.Vertices = append(g.batch.Vertices, Vertex{at.X, at.Y, u, v, color})
}

func (g *Graphics) triangle(a, b, c uint32) {
	g.batch.Indices = append(g.batch.Indices, a, b, c)
}

func (g *Graphics) quad(pass Pass, m Matrix, to, from Rect, color Color) {
	first := g.begin(pass)
	g.vertex(m.Apply(Point{to.X, to.Y}), from.X, from.Y, color)
	g.vertex(m.Apply(Point{to.X + to.W, to.Y}), from.X+from.W, from.Y, color)
	g.vertex(m.Apply(Point{to.X, to.Y + to.H}), from.X, from.Y+from.H, color)
	g.vertex(m.Apply(Point{to.X + to.W, to.Y + to.H}), from.X+from.W, from.Y+from.H, color)
	g.triangle(first, first+1, first+2)
	g.triangle(first+1, first+3, first+2)
}
