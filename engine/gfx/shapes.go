package gfx

import "math"

// Style is whether a shape is filled or outlined.
type Style uint8

// The styles.
const (
	Fill Style = iota
	Outline
)

// ArcKind is how an arc's two ends are joined.
type ArcKind uint8

// The kinds of arc.
const (
	ArcPie ArcKind = iota
	ArcOpen
	ArcClosed
)

// AutoSegments stands for the count of segments that suits the curve's size on screen.
const AutoSegments = math.MinInt32

const maxSegments = 1 << 14

// Rectangle draws a rectangle, with rounded corners if both radii are positive.
func (g *Graphics) Rectangle(style Style, r Rect, radius Point, segments int) {
	if radius.X <= 0 || radius.Y <= 0 {
		g.path = append(g.path[:0], Point{r.X, r.Y}, Point{r.X, r.Y + r.H}, Point{r.X + r.W, r.Y + r.H}, Point{r.X + r.W, r.Y})
		g.Polygon(style, g.path)
		return
	}
	segments = g.segments(segments, min(radius.X, abs(r.W/2)), min(radius.Y, abs(r.H/2)))
	const gap = 0.01 // keeps two corners' ends apart
	if r.W >= 2*gap {
		radius.X = min(radius.X, r.W/2-gap)
	}
	if r.H >= 2*gap {
		radius.Y = min(radius.Y, r.H/2-gap)
	}
	left, top, right, bottom := r.X+radius.X, r.Y+radius.Y, r.X+r.W-radius.X, r.Y+r.H-radius.Y
	steps := max(segments/4, 1) + 1
	g.path = g.path[:0]
	for i, centre := range [...]Point{{left, top}, {right, top}, {right, bottom}, {left, bottom}} {
		g.curve(centre, radius, float32(i+2)*math.Pi/2, math.Pi/2/float32(steps), steps+1)
	}
	g.Polygon(style, g.path)
}

// Ellipse draws an ellipse.
func (g *Graphics) Ellipse(style Style, centre, radius Point, segments int) {
	segments = max(g.segments(segments, radius.X, radius.Y), 1)
	g.path = g.path[:0]
	g.curve(centre, radius, 0, 2*math.Pi/float32(segments), segments)
	g.Polygon(style, g.path)
}

// Arc draws the part of a circle between two angles.
func (g *Graphics) Arc(style Style, kind ArcKind, centre Point, radius, from, to float32, segments int) {
	radii, sweep := Point{radius, radius}, abs(to-from)
	if segments == AutoSegments {
		segments = int(float32(g.segments(segments, radius, radius))*min(sweep/(2*math.Pi), 1) + 0.5)
	}
	if segments = min(segments, maxSegments); segments <= 0 || sweep == 0 {
		return
	}
	if sweep >= 2*math.Pi {
		g.Ellipse(style, centre, radii, segments)
		return
	}
	g.path = g.path[:0]
	if kind == ArcPie {
		g.path = append(g.path, centre)
	}
	g.curve(centre, radii, from, (to-from)/float32(segments), segments+1)
	const narrow = 4 * math.Pi / 180 // closing a narrower arc would make a long spike
	if style == Outline && (kind == ArcOpen || kind == ArcClosed && sweep < narrow) {
		g.Line(g.path)
		return
	}
	g.Polygon(style, g.path)
}

// Polygon draws a closed shape. Filled, it is a fan from its first corner, so it should be convex.
func (g *Graphics) Polygon(style Style, corners []Point) {
	if style == Outline {
		g.stroke(corners, true)
		return
	}
	first, color := g.begin(g.pass()), g.Color.Truncated()
	for i, corner := range corners {
		g.corner(g.Transform.Apply(corner), color)
		if i >= 2 {
			g.triangle(first, first+uint32(i-1), first+uint32(i))
		}
	}
}

// Point draws a square of PointSize pixels, whatever the transform's scale.
func (g *Graphics) Point(at Point, tint Color) {
	at, half := g.Transform.Apply(at), g.PointSize/2
	first, color := g.begin(g.pass()), g.Color.times(tint).Truncated()
	for _, offset := range [...]Point{{-half, -half}, {half, -half}, {-half, half}, {half, half}} {
		g.corner(at.plus(offset), color)
	}
	g.band(first, first+1, first+2, first+3)
}

// corner adds a vertex of a shape. A level edge through the centres of pixels belongs to the row
// above on a canvas, and to the row below on LÖVE's screen, which OpenGL keeps upside down.
func (g *Graphics) corner(at Point, color Color) {
	const step = 1.0 / 256 // the finest that a GPU tells apart
	if centre := float32(int32(at.Y)) + 0.5; g.Canvas == nil && at.Y > centre-step/2 && at.Y < centre+step/2 {
		at.Y = centre + step
	}
	g.vertex(at, 0, 0, color)
}

// curve adds count points of an ellipse to the path.
func (g *Graphics) curve(centre, radius Point, from, step float32, count int) {
	sin, cos := math.Sincos(float64(from))
	sinStep, cosStep := math.Sincos(float64(step))
	for range count {
		g.path = append(g.path, Point{centre.X + radius.X*float32(cos), centre.Y + radius.Y*float32(sin)})
		sin, cos = sin*cosStep+cos*sinStep, cos*cosStep-sin*sinStep
	}
}

func (g *Graphics) segments(asked int, radiusX, radiusY float32) int {
	if asked != AutoSegments {
		return min(asked, maxSegments)
	}
	if count := sqrt((radiusX + radiusY) * 10 * g.pixelScale()); count > 8 {
		return int(min(count, maxSegments))
	}
	return 8
}

// pixelScale is roughly how many pixels one unit covers.
func (g *Graphics) pixelScale() float32 {
	x, y := g.Transform.stretch()
	return max((x+y)/2, 1e-6)
}
