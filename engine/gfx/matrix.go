package gfx

import "math"

// Point is a position or a direction.
type Point struct{ X, Y float32 }

func (p Point) plus(o Point) Point     { return Point{p.X + o.X, p.Y + o.Y} }
func (p Point) minus(o Point) Point    { return Point{p.X - o.X, p.Y - o.Y} }
func (p Point) scaled(k float32) Point { return Point{p.X * k, p.Y * k} }
func (p Point) dot(o Point) float32    { return p.X*o.X + p.Y*o.Y }
func (p Point) length() float32        { return sqrt(p.dot(p)) }

// resized keeps p's direction, if it has one, and gives it a length.
func (p Point) resized(length float32) Point {
	if old := p.length(); old > 0 {
		return p.scaled(length / old)
	}
	return p
}

// Rect is a corner and a size.
type Rect struct{ X, Y, W, H float32 }

// Holds reports whether p is inside r.
func (r Rect) Holds(p Point) bool { return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H }

// Grown moves each edge outwards.
func (r Rect) Grown(by float32) Rect { return Rect{r.X - by, r.Y - by, r.W + 2*by, r.H + 2*by} }

// Matrix is an affine transform: it maps (x, y) to (A*x + C*y + X, B*x + D*y + Y).
type Matrix struct{ A, B, C, D, X, Y float32 }

// Identity changes nothing.
var Identity = Matrix{A: 1, D: 1}

// Translation moves by (x, y).
func Translation(x, y float32) Matrix { return Matrix{A: 1, D: 1, X: x, Y: y} }

// Rotation turns clockwise, in radians.
func Rotation(angle float32) Matrix {
	sin, cos := sincos(angle)
	return Matrix{A: cos, B: sin, C: -sin, D: cos}
}

// Placement shears, scales and rotates about an origin, and puts that origin at a position.
func Placement(position Point, angle float32, scale, origin, shear Point) Matrix {
	sin, cos := sincos(angle)
	m := Matrix{
		A: cos*scale.X - shear.Y*sin*scale.Y,
		B: sin*scale.X + shear.Y*cos*scale.Y,
		C: shear.X*cos*scale.X - sin*scale.Y,
		D: shear.X*sin*scale.X + cos*scale.Y,
	}
	m.X = position.X - origin.X*m.A - origin.Y*m.C
	m.Y = position.Y - origin.X*m.B - origin.Y*m.D
	return m
}

// Times returns the transform that applies o and then m.
func (m Matrix) Times(o Matrix) Matrix {
	return Matrix{
		A: m.A*o.A + m.C*o.B, C: m.A*o.C + m.C*o.D, X: m.A*o.X + m.C*o.Y + m.X,
		B: m.B*o.A + m.D*o.B, D: m.B*o.C + m.D*o.D, Y: m.B*o.X + m.D*o.Y + m.Y,
	}
}

// Apply transforms a point.
func (m Matrix) Apply(p Point) Point {
	return Point{m.A*p.X + m.C*p.Y + m.X, m.B*p.X + m.D*p.Y + m.Y}
}

// Inverse returns the transform that undoes m.
func (m Matrix) Inverse() Matrix {
	k := 1 / (m.A*m.D - m.B*m.C)
	return Matrix{
		A: m.D * k, C: -m.C * k, X: (m.C*m.Y - m.D*m.X) * k,
		B: -m.B * k, D: m.A * k, Y: (m.B*m.X - m.A*m.Y) * k,
	}
}

// stretch gives the lengths of the transformed unit vectors.
func (m Matrix) stretch() (x, y float32) {
	return Point{m.A, m.B}.length(), Point{m.C, m.D}.length()
}

func sincos(angle float32) (sin, cos float32) {
	if angle == 0 {
		return 0, 1
	}
	s, c := math.Sincos(float64(angle))
	return float32(s), float32(c)
}

func sqrt(v float32) float32  { return float32(math.Sqrt(float64(v))) }
func floor(v float32) float32 { return float32(math.Floor(float64(v))) }
func round(v float32) float32 { return floor(v + 0.5) }
func abs(v float32) float32   { return max(v, -v) }
