package gfx

// Hit is what some drawing has put on a point of the screen.
type Hit struct {
	Bounds  Rect    // of the last triangle that covers it
	Opacity float32 // of that triangle's tint
	Found   bool
}

type probe struct {
	Hit
	at   Point
	seen int // indices of the waiting batch
}

// Probe calls draw, and finds whether it covers a point of the screen. Textures count as solid.
// A canvas of the screen's shape is taken to be stretched over it, and any other is ignored.
func (g *Graphics) Probe(at Point, draw func()) Hit {
	outer, p := g.probe, &probe{at: at, seen: len(g.batch.Indices)}
	g.probe = p
	defer func() { g.probe = outer }()
	draw()
	p.search(&g.batch, g.screen)
	return p.Hit
}

func (p *probe) search(b *Batch, screen *Texture) {
	fresh := b.Indices[min(p.seen, len(b.Indices)):]
	if p.seen = 0; len(fresh) == 0 || b.Marking.On {
		return
	}
	size := b.target.size
	scale := float32(size.X) / float32(screen.size.X)
	at := Point{p.at.X * scale, p.at.Y * scale}
	clip := Rect{float32(b.Clip.Min.X), float32(b.Clip.Min.Y), float32(b.Clip.Dx()), float32(b.Clip.Dy())}
	misfit := float32(screen.size.Y)*scale - float32(size.Y)
	if max(misfit, -misfit) > 1 || !clip.Holds(Point{at.X * b.target.density, at.Y * b.target.density}) {
		return
	}
	for ; len(fresh) >= 3; fresh = fresh[3:] {
		u, v, w := &b.Vertices[fresh[0]], &b.Vertices[fresh[1]], &b.Vertices[fresh[2]]
		if covers(u, v, w, at) {
			left, top := min(u.X, v.X, w.X), min(u.Y, v.Y, w.Y)
			bounds := Rect{left / scale, top / scale, (max(u.X, v.X, w.X) - left) / scale, (max(u.Y, v.Y, w.Y) - top) / scale}
			p.Hit = Hit{bounds, u.A, true}
		}
	}
}

func covers(u, v, w *Vertex, at Point) bool {
	side := func(from, to *Vertex) float32 { return (to.X-from.X)*(at.Y-from.Y) - (to.Y-from.Y)*(at.X-from.X) }
	least, most := min(side(u, v), side(v, w), side(w, u)), max(side(u, v), side(v, w), side(w, u))
	return least >= 0 && most > 0 || most <= 0 && least < 0
}
