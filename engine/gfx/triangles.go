package gfx

// Cull is which faces of a mesh are left out.
type Cull uint8

// The cull modes.
const (
	CullNone Cull = iota
	CullBack
	CullFront
)

// windings is a set of the directions in which a triangle's corners run, as seen on the target.
type windings uint8

const (
	windsClockwise windings = 1 << iota
	windsAnticlockwise
)

// culled makes a pass obey the cull mode, which is for meshes alone.
func (g *Graphics) culled(pass Pass) Pass {
	switch {
	case g.Cull == CullNone:
	case (g.Cull == CullFront) == g.FrontClockwise:
		pass.dropped = windsClockwise
	default:
		pass.dropped = windsAnticlockwise
	}
	return pass
}

func (b *Batch) cull() {
	kept := b.Indices[:0]
	for rest := b.Indices; len(rest) >= 3; rest = rest[3:] {
		p, q, r := &b.Vertices[rest[0]], &b.Vertices[rest[1]], &b.Vertices[rest[2]]
		isClockwise := (q.X-p.X)*(r.Y-p.Y) > (q.Y-p.Y)*(r.X-p.X)
		if isClockwise != (b.dropped == windsClockwise) {
			kept = append(kept, rest[:3]...)
		}
	}
	b.Indices = kept
}

// trace makes b the edges of another batch's triangles.
func (b *Batch) trace(solid *Batch) {
	b.Pass, b.Vertices, b.Indices = solid.Pass, b.Vertices[:0], b.Indices[:0]
	for rest := solid.Indices; len(rest) >= 3; rest = rest[3:] {
		for i := range 3 {
			b.wire(solid.Vertices[rest[i]], solid.Vertices[rest[(i+1)%3]])
		}
	}
}

// wire adds a line that covers one pixel for each step along its longer axis, as a GPU's does.
func (b *Batch) wire(from, to Vertex) {
	across := Point{X: 0.5}
	if abs(to.X-from.X) >= abs(to.Y-from.Y) {
		across = Point{Y: 0.5}
	}
	first := uint32(len(b.Vertices))
	for _, v := range [...]Vertex{from, to} {
		b.Vertices = append(b.Vertices,
			Vertex{v.X - across.X, v.Y - across.Y, v.U, v.V, v.Color}, Vertex{v.X + across.X, v.Y + across.Y, v.U, v.V, v.Color})
	}
	b.Indices = append(b.Indices, first, first+1, first+2, first+1, first+3, first+2)
}
