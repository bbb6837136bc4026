package gfx

const (
	// A smooth line's solid core is this many pixels thinner on each side, to make up for the
	// one-pixel fringe that fades out from it.
	fringeInset = 0.3
	// A corner whose angle has a smaller sine than this gets no join.
	straightness = 0.05
)

// A rung lies across a line. Its ends are offsets from a point on that line.
type rung struct{ at, left, right Point }

// pen is what the parts of one line share.
type pen struct {
	half, pixel  float32 // the core's half width and the fringe's width, before the transform
	solid, faded Color
}

// Line draws segments through the points. If the last is the first, it is a loop.
func (g *Graphics) Line(points []Point) {
	g.stroke(points, len(points) > 2 && points[0] == points[len(points)-1])
}

func (g *Graphics) stroke(points []Point, loop bool) {
	points = g.distinct(points, loop)
	if len(points) < 2 {
		return
	}
	p := pen{half: g.LineWidth / 2, pixel: 1 / g.pixelScale(), solid: g.Color.Truncated()}
	p.faded = Color{p.solid.R, p.solid.G, p.solid.B, 0}
	if !g.RoughLines {
		p.half -= fringeInset * p.pixel
	}
	g.begin(g.pass())
	if g.LineJoin != JoinNone {
		g.ribbon(&p, g.rungsAlong(points, loop, p.half), loop)
		return
	}
	for i := range len(points) - 1 {
		g.ribbon(&p, g.rungsAlong(points[i:i+2], false, p.half), false)
	}
}

// distinct drops each point that repeats its neighbour, since that gives no direction. It ends a loop with its first point.
func (g *Graphics) distinct(points []Point, loop bool) []Point {
	kept := g.sleeve[:0]
	for i, p := range points {
		if i == 0 || p != points[i-1] {
			kept = append(kept, p)
		}
	}
	if loop && len(kept) > 1 && kept[0] != kept[len(kept)-1] {
		kept = append(kept, kept[0])
	}
	g.sleeve = kept
	return kept
}

// rungsAlong joins the segments between the points. The next call reuses the result.
func (g *Graphics) rungsAlong(points []Point, loop bool, half float32) []rung {
	heading := func(from int) Point { return points[from+1].minus(points[from]).resized(1) }
	rungs, last, in := g.rungs[:0], len(points)-1, heading(0)
	if loop {
		in = heading(last - 1)
	}
	for i, at := range points {
		out := in
		if i < last {
			out = heading(i)
		} else if loop {
			out = heading(0)
		}
		rungs, in = g.LineJoin.appendRungs(rungs, at, in, out, half), out
	}
	g.rungs = rungs
	return rungs
}

// appendRungs turns a corner from one direction to another, both of length 1.
func (join LineJoin) appendRungs(rungs []rung, at, in, out Point, half float32) []rung {
	before, after := Point{-in.Y, in.X}.scaled(half), Point{-out.Y, out.X}.scaled(half)
	sine, cosine := in.X*out.Y-in.Y*out.X, in.dot(out)
	if abs(sine) < straightness {
		rungs = append(rungs, rung{at, before, before.scaled(-1)})
		if cosine < 0 { // doubling back swaps the sides
			rungs = append(rungs, rung{at, before.scaled(-1), before})
		}
		return rungs
	}
	mitre := before.plus(after).scaled(1 / (1 + cosine))
	switch {
	case join != JoinBevel:
		return append(rungs, rung{at, mitre, mitre.scaled(-1)})
	case sine > 0:
		return append(rungs, rung{at, mitre, before.scaled(-1)}, rung{at, mitre, after.scaled(-1)})
	}
	return append(rungs, rung{at, before, mitre.scaled(-1)}, rung{at, after, mitre.scaled(-1)})
}

// ribbon fills the space between each rung and the next.
func (g *Graphics) ribbon(p *pen, rungs []rung, loop bool) {
	first := uint32(len(g.batch.Vertices))
	for _, r := range rungs {
		g.corner(g.Transform.Apply(r.at.plus(r.left)), p.solid)
		g.corner(g.Transform.Apply(r.at.plus(r.right)), p.solid)
	}
	span := 2 * uint32(len(rungs)-1)
	for i := first; i < first+span; i += 2 {
		g.band(i, i+1, i+2, i+3)
	}
	if !g.RoughLines {
		g.fringe(p, rungs, loop, first)
	}
}

// fringe surrounds the ribbon whose vertices start at core. Each of those gets a clear twin, a pixel further out.
func (g *Graphics) fringe(p *pen, rungs []rung, loop bool, core uint32) {
	beyond := func(at, end Point) Point { return at.plus(end).plus(end.resized(p.pixel)) }
	outer, last := uint32(len(g.batch.Vertices)), len(rungs)-1
	for i, r := range rungs {
		left, right := beyond(r.at, r.left), beyond(r.at, r.right)
		if !loop && (i == 0 || i == last) {
			inner := rungs[max(i-1, 1-i)]
			overhang := left.minus(beyond(inner.at, inner.left)).resized(p.pixel)
			left, right = left.plus(overhang), right.plus(overhang)
		}
		g.vertex(g.Transform.Apply(left), 0, 0, p.faded)
		g.vertex(g.Transform.Apply(right), 0, 0, p.faded)
	}
	end := 2 * uint32(last)
	for i := uint32(0); i < end; i += 2 {
		g.band(core+i, outer+i, core+i+2, outer+i+2)
		g.band(core+i+3, outer+i+3, core+i+1, outer+i+1)
	}
	if !loop {
		g.band(core+1, outer+1, core, outer)
	}
	if !loop || g.LineJoin == JoinBevel { // LÖVE ends every line so, but only in these is there any area
		g.band(core+end, outer+end, core+end+1, outer+end+1)
	}
}

// band fills the space between the edges ab and cd.
func (g *Graphics) band(a, b, c, d uint32) {
	g.triangle(a, b, c)
	g.triangle(b, d, c)
}
