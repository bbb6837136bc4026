package gfx

import "slices"

// Hit is what some drawing has put on a point of the screen.
type Hit struct {
	Bounds  Rect    // of the last triangle that covers it, with those that share a corner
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
	var hit []uint32
	for corners := range slices.Chunk(fresh, 3) {
		if covers(&b.Vertices[corners[0]], &b.Vertices[corners[1]], &b.Vertices[corners[2]], at) {
			hit = corners
		}
	}
	if hit == nil {
		return
	}
	least, most := at, at
	for corners := range slices.Chunk(fresh, 3) {
		if slices.ContainsFunc(corners, func(i uint32) bool { return slices.Contains(hit, i) }) {
			for _, i := range corners {
				v := &b.Vertices[i]
				least, most = Point{min(least.X, v.X), min(least.Y, v.Y)}, Point{max(most.X, v.X), max(most.Y, v.Y)}
			}
		}
	}
	p.Hit = Hit{Rect{least.X / scale, least.Y / scale, (most.X - least.X) / scale, (most.Y - least.Y) / scale}, b.Vertices[hit[0]].A, true}
}

func covers(u, v, w *Vertex, at Point) bool {
	side := func(from, to *Vertex) float32 { return (to.X-from.X)*(at.Y-from.Y) - (to.Y-from.Y)*(at.X-from.X) }
	least, most := min(side(u, v), side(v, w), side(w, u)), max(side(u, v), side(v, w), side(w, u))
	return least >= 0 && most > 0 || most <= 0 && least < 0
}
