// Package particles simulates and draws particle systems as LÖVE 11.4's ParticleSystem does. Given
// the same random numbers, it puts each particle where LÖVE would.
package particles

import (
	"math"

	"hotdeck/engine/gfx"
)

// Range is the two ends between which a particle's value is chosen. Either may be the greater.
type Range struct{ From, To float32 }

// Settings is how particles are born and how they age. Any may change at any time; the slices are
// replaced and never written to, so copies may share them.
type Settings struct {
	Area              Area
	Direction, Spread float32 // in radians
	Lifetime, Speed   Range

	AccelerationX, AccelerationY Range
	Radial, Tangential           Range // accelerations, away from the place of birth and around it
	Damping                      Range

	Rotation         Range
	Spin             Range // at birth and at death
	SpinVariation    float32
	RelativeRotation bool // whether a particle also turns with its heading

	Sizes         []float32   // through its life; at least one
	SizeVariation float32     // from 0 to 1
	Colors        []gfx.Color // through its life; at least one
	Quads         []*gfx.Quad // through its life; none for the whole texture
	Offset        gfx.Point   // the point of the texture that it turns about
}

// Distribution is how the places of birth are spread about the emitter.
type Distribution uint8

// The distributions.
const (
	None Distribution = iota
	Uniform
	Normal
	Ellipse
	BorderEllipse
	BorderRectangle
)

// Area is where particles are born.
type Area struct {
	Distribution Distribution
	Reach        gfx.Point // half the size; for Normal, the standard deviations
	Angle        float32
	Outward      bool // whether Direction is measured from the line out of the centre
}

// pick chooses a place, relative to the emitter.
func (a Area) pick(dice *Dice) gfx.Point {
	var x, y float32
	switch w, h := a.Reach.X, a.Reach.Y; a.Distribution {
	case None:
		return gfx.Point{}
	case Uniform:
		x, y = dice.within(Range{-w, w}), dice.within(Range{-h, h})
	case Normal:
		x, y = w*dice.normal(), h*dice.normal()
	case Ellipse: // a square, squeezed into a disc
		u, v := dice.within(Range{-1, 1}), dice.within(Range{-1, 1})
		x, y = w*u*sqrt(1-v*v/2), h*v*sqrt(1-u*u/2)
	case BorderEllipse:
		on := heading(dice.within(Range{0, 2 * math.Pi}))
		x, y = w*on.X, h*on.Y
	case BorderRectangle: // the four sides, laid end to end about zero
		switch along := dice.within(Range{-2 * (w + h), 2 * (w + h)}); {
		case along < -2*h:
			x, y = along+2*h+w, -h
		case along < 0:
			x, y = -w, along+h
		case along < 2*h:
			x, y = w, along-h
		default:
			x, y = along-2*h-w, h
		}
	}
	return gfx.Rotation(a.Angle).Apply(gfx.Point{X: x, Y: y})
}

// Dice is the chance that any number of systems share.
type Dice struct {
	next     func() float64
	spare    float64 // normal numbers come in pairs
	hasSpare bool
}

// NewDice draws on next, which gives numbers from 0 up to 1.
func NewDice(next func() float64) *Dice { return &Dice{next: next} }

func (d *Dice) within(r Range) float32 {
	return float32(float64(r.From) + d.next()*(float64(r.To)-float64(r.From)))
}

func (d *Dice) around(centre, width float32) float32 {
	return d.within(Range{centre - width/2, centre + width/2})
}

func (d *Dice) normal() float32 {
	if d.hasSpare = !d.hasSpare; !d.hasSpare {
		return float32(d.spare)
	}
	radius := math.Sqrt(-2 * math.Log(1-d.next()))
	sin, cos := math.Sincos(2 * math.Pi * (1 - d.next()))
	d.spare = radius * cos
	return float32(radius * sin)
}

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

func heading(angle float32) gfx.Point {
	sin, cos := math.Sincos(float64(angle))
	return gfx.Point{X: float32(cos), Y: float32(sin)}
}

func angleOf(p gfx.Point) float32 { return float32(math.Atan2(float64(p.Y), float64(p.X))) }
