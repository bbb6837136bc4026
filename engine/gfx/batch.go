package gfx

import (
	"image"
	"slices"
)

const maxBatchVertices = 1 << 16

func (g *Graphics) target() *Texture {
	if g.Canvas != nil {
		return g.Canvas
	}
	return g.screen
}

// clip is the pixels of the target that the scissor leaves.
func (g *Graphics) clip() image.Rectangle {
	target := g.target()
	clip := target.Bounds(g.CanvasLevel)
	if !g.Scissored {
		return clip
	}
	pixels := func(p image.Point) image.Point {
		return image.Pt(int(float32(p.X)*target.density), int(float32(p.Y)*target.density))
	}
	corner := pixels(g.Scissor.Min)
	return clip.Intersect(image.Rectangle{Min: corner, Max: corner.Add(pixels(g.Scissor.Size()))})
}

// pass describes plain colour drawn in the current state.
func (g *Graphics) pass() Pass {
	pass := Pass{
		Blend: g.Blend, Masked: g.masked(), Clip: g.clip(),
		target: g.target(), targetLevel: uint8(g.CanvasLevel), shader: g.Shader, wireframe: g.Wireframe,
	}
	if g.marking.On || g.Test.Comparison != Always {
		g.addStencil(&pass)
	}
	return pass
}

// replacing describes overwriting all of one level of a texture, whatever the state.
func replacing(target *Texture, level int) Pass {
	return Pass{
		Blend: Blend{Mode: BlendReplace, Premultiplied: true}, Clip: target.Bounds(level),
		target: target, targetLevel: uint8(level),
	}
}

// cover fills the whole of a pass's target. It is bookkeeping, which Stats does not count as drawing.
func (g *Graphics) cover(pass Pass, from Rect, color Color) {
	g.Flush()
	stats, size := g.frameStats, pass.target.LevelSize(int(pass.targetLevel))
	pass.Wipes = pass.Masked == 0 && pass.Clip == pass.target.Bounds(int(pass.targetLevel))
	g.quad(pass, Identity, Rect{W: float32(size.X), H: float32(size.Y)}, from, color)
	g.Flush()
	g.frameStats = stats
}

// begin makes the batch ready for pass, and returns the index that its next vertex will have.
func (g *Graphics) begin(pass Pass) uint32 {
	if pass != g.batch.Pass || len(g.batch.Vertices) >= maxBatchVertices {
		g.Flush()
		g.batch.Pass = pass
	} else if len(g.batch.Indices) > 0 {
		g.frameStats.Batched++
	}
	return uint32(len(g.batch.Vertices))
}

// vertex fills the batch in place: appending a literal copies it through the stack, which stalls the processor.
func (g *Graphics) vertex(at Point, u, v float32, color Color) {
	g.batch.Vertices = append(g.batch.Vertices, Vertex{})
	added := &g.batch.Vertices[len(g.batch.Vertices)-1]
	added.X, added.Y, added.U, added.V = at.X, at.Y, u, v
	added.R, added.G, added.B, added.A = color.R, color.G, color.B, color.A
}

func (g *Graphics) triangle(a, b, c uint32) {
	g.batch.Indices = append(g.batch.Indices, a, b, c)
}

func (g *Graphics) quad(pass Pass, m Matrix, to, from Rect, color Color) {
	g.begin(pass)
	g.addQuad(&m, to, from, color)
}

// addQuad fills the batch in place, which is much quicker than appending each corner.
func (g *Graphics) addQuad(m *Matrix, to, from Rect, color Color) {
	b := &g.batch
	first := len(b.Vertices)
	b.Vertices = slices.Grow(b.Vertices, 4)[:first+4]
	corners := (*[4]Vertex)(b.Vertices[first:])
	corners[0].set(m, to.X, to.Y, from.X, from.Y, &color)
	corners[1].set(m, to.X+to.W, to.Y, from.X+from.W, from.Y, &color)
	corners[2].set(m, to.X, to.Y+to.H, from.X, from.Y+from.H, &color)
	corners[3].set(m, to.X+to.W, to.Y+to.H, from.X+from.W, from.Y+from.H, &color)
	i := uint32(first)
	b.Indices = append(b.Indices, i, i+1, i+2, i+1, i+3, i+2)
}

func (p *Vertex) set(m *Matrix, x, y, u, v float32, color *Color) {
	p.X, p.Y, p.U, p.V, p.Color = m.A*x+m.C*y+m.X, m.B*x+m.D*y+m.Y, u, v, *color
}

// Flush sends the waiting batch to the device.
func (g *Graphics) Flush() {
	b := &g.batch
	if g.probe != nil {
		g.probe.search(b, g.screen)
	}
	if len(b.Indices) > 0 {
		g.frameStats.count(&b.Pass, g.lastShader)
		g.lastShader = b.shader
		if !b.Clip.Empty() {
			g.submit(b)
		}
	}
	b.Vertices, b.Indices, g.run.texture = b.Vertices[:0], b.Indices[:0], nil
}

func (g *Graphics) submit(b *Batch) {
	if b.target.density != 1 {
		b.scaleToPixels()
	}
	if b.dropped != 0 {
		b.cull()
	}
	if b.wireframe {
		g.wires.trace(b)
		b = &g.wires
	}
	b.Target, b.Smaller, b.Stencil, b.Shading = b.target.levels[b.targetLevel], nil, nil, Shading{}
	if b.mipmapped != nil {
		b.Smaller = b.mipmapped.levels[b.sourceLevel+1]
	}
	if b.stencil != nil {
		b.Stencil = b.stencil.levels[0]
		if b.Marking.On {
			b.stencil.marked = b.stencil.marked.Union(b.Bounds())
		}
	}
	if b.shader != nil {
		b.Shading = g.shading(&b.Pass)
	}
	if b.targetLevel == 0 && b.target.Mipmaps == AutoMipmaps {
		b.target.stale = true
	}
	if g.trace != nil && b.target != g.screen {
		g.trace.draw(b)
	}
	g.device.Draw(b)
}

func (b *Batch) scaleToPixels() {
	pixels, units := b.target.Bounds(int(b.targetLevel)).Max, b.target.LevelSize(int(b.targetLevel))
	x, y := float32(pixels.X)/float32(units.X), float32(pixels.Y)/float32(units.Y)
	for i := range b.Vertices {
		b.Vertices[i].X *= x
		b.Vertices[i].Y *= y
	}
}
