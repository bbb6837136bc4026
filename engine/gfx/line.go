package gfx

// A smooth line's solid core is this many pixels thinner on each side, to make up for the
// one-pixel fringe that fades out from it.
const fringeInset = 0.3

// Line draws mitred segments through the points. If the last is the first, it is a loop.
func (g *Graphics) Line(points []Point) {
	g.stroke(points, len(points) > 2 && points[0] == points[len(points)-1])
}

func (g *Graphics) stroke(points []Point, loop bool) {
	points = g.distinct(points, loop)
	if len(points) < 2 {
		return
	}
	pixel, half := 1/g.pixelScale(), g.LineWidth/2
	if !g.RoughLines {
		half -= fringeInset * pixel
	}
	solid := g.Color.Truncated()
	faded := Color{solid.R, solid.G, solid.B, 0}
	first, last := g.begin(g.pass()), len(points)-1

	// Each point gets four vertices across the line: fringe, core, core, fringe.
	for i, at := range points {
		in, out := at.minus(points[(i+last)%len(points)]), points[(i+1)%len(points)].minus(at)
		var overhang Point
		switch {
		case !loop && i == 0:
			in, overhang = out, out.resized(-pixel)
		case !loop && i == last:
			out, overhang = in, in.resized(pixel)
		}
		core := mitre(in, out).scaled(half)
		fringe := core.plus(core.resized(pixel))
		g.vertex(g.Transform.Apply(at.plus(fringe).plus(overhang)), 0, 0, faded)
		g.vertex(g.Transform.Apply(at.plus(core)), 0, 0, solid)
		g.vertex(g.Transform.Apply(at.minus(core)), 0, 0, solid)
		g.vertex(g.Transform.Apply(at.minus(fringe).plus(overhang)), 0, 0, faded)
	}
	end := first + 4*uint32(last)
	for from := first; from < end; from += 4 {
		g.segment(from, from+4)
	}
	if loop {
		g.segment(end, first)
	} else if !g.RoughLines {
		g.band(first, first+1, first+3, first+2)
		g.band(end, end+1, end+3, end+2)
	}
}

// segment joins the vertices of two points of a line.
func (g *Graphics) segment(from, to uint32) {
	g.band(from+1, from+2, to+1, to+2)
	if !g.RoughLines {
		g.band(from+1, from, to+1, to)
		g.band(from+3, from+2, to+3, to+2)
	}
}

// band fills the space between the edges ab and cd.
func (g *Graphics) band(a, b, c, d uint32) {
	g.triangle(a, b, c)
	g.triangle(b, d, c)
}

// distinct drops each point that repeats its neighbour, since that gives no direction.
func (g *Graphics) distinct(points []Point, loop bool) []Point {
	kept := g.sleeve[:0]
	for i, p := range points {
		if i == 0 || p != points[i-1] {
			kept = append(kept, p)
		}
	}
	g.sleeve = kept
	if last := len(kept) - 1; loop && last > 0 && kept[0] == kept[last] {
		return kept[:last]
	}
	return kept
}

// mitre is the offset from a corner to where the edges of a line of half-width 1 meet.
func mitre(in, out Point) Point {
	in, out = in.resized(1), out.resized(1)
	closeness := 1 + in.dot(out)
	if closeness < 0.00125 { // the line doubles back to within three degrees
		return Point{-out.Y, out.X}
	}
	return Point{-in.Y - out.Y, in.X + out.X}.scaled(1 / closeness)
}
