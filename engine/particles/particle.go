package particles

import (
	"unsafe"

	"hotdeck/engine/gfx"
)

// ParticleBytes is the memory that a system takes for each particle that it has room for.
const ParticleBytes = int(unsafe.Sizeof(particle{}))

type particle struct {
	left, lifetime              float32
	position, origin            gfx.Point
	velocity, acceleration      gfx.Point
	radial, tangential, damping float32
	rotation                    float32
	spin                        Range
	sizing                      Range // the part of Sizes that it passes through, from 0 to 1

	// How it looked at the last update.
	size, angle float32
	color       gfx.Color
	quad        int32
}

// born makes a particle for an emitter at origin. The dice are thrown in LÖVE's order, and as often.
func (s *Settings) born(origin gfx.Point, dice *Dice) particle {
	p := particle{lifetime: s.Lifetime.From, origin: origin, size: s.Sizes[0], color: s.Colors[0]}
	if s.Lifetime.From != s.Lifetime.To {
		p.lifetime = dice.within(s.Lifetime)
	}
	p.left = p.lifetime
	direction, place := dice.around(s.Direction, s.Spread), s.Area.pick(dice)
	p.position = gfx.Point{X: origin.X + place.X, Y: origin.Y + place.Y}
	if s.Area.Outward {
		direction += angleOf(gfx.Point{X: p.position.X - origin.X, Y: p.position.Y - origin.Y})
	}
	way, speed := heading(direction), dice.within(s.Speed)
	p.velocity = gfx.Point{X: way.X * speed, Y: way.Y * speed}
	p.acceleration = gfx.Point{X: dice.within(s.AccelerationX), Y: dice.within(s.AccelerationY)}
	p.radial, p.tangential, p.damping = dice.within(s.Radial), dice.within(s.Tangential), dice.within(s.Damping)
	p.sizing = Range{dice.within(Range{To: s.SizeVariation}), 1 - dice.within(Range{To: s.SizeVariation})}
	p.spin = Range{dice.around(s.Spin.From, s.Spin.To*s.SpinVariation), dice.around(s.Spin.To, s.Spin.From*s.SpinVariation)}
	p.rotation = dice.within(s.Rotation)
	s.turn(&p)
	return p
}

// advance moves a particle whose time left has already been cut by dt.
func (s *Settings) advance(p *particle, dt float32) {
	push := p.acceleration
	if p.radial != 0 || p.tangential != 0 {
		x, y := p.position.X-p.origin.X, p.position.Y-p.origin.Y
		if distance := sqrt(x*x + y*y); distance > 0 {
			push.X += (x*p.radial - y*p.tangential) / distance
			push.Y += (y*p.radial + x*p.tangential) / distance
		}
	}
	kept := 1 / (1 + p.damping*dt)
	p.velocity = gfx.Point{X: (p.velocity.X + push.X*dt) * kept, Y: (p.velocity.Y + push.Y*dt) * kept}
	p.position = gfx.Point{X: p.position.X + p.velocity.X*dt, Y: p.position.Y + p.velocity.Y*dt}

	age := 1 - p.left/p.lifetime
	p.rotation += mix(p.spin.From, p.spin.To, age) * dt
	s.turn(p)
	small, large, share := stops(s.Sizes, mix(p.sizing.From, p.sizing.To, age))
	p.size = mix(*small, *large, share)
	a, b, share := stops(s.Colors, age)
	p.color = gfx.Color{R: mix(a.R, b.R, share), G: mix(a.G, b.G, share), B: mix(a.B, b.B, share), A: mix(a.A, b.A, share)}
	if len(s.Quads) > 0 {
		p.quad = int32(index(age*float32(len(s.Quads)), len(s.Quads)))
	}
}

func (s *Settings) turn(p *particle) {
	if p.angle = p.rotation; s.RelativeRotation {
		p.angle += angleOf(p.velocity)
	}
}

func mix(a, b, share float32) float32 { return a*(1-share) + b*share }

// stops finds the two of evenly spaced values that lie about t, and how far t is towards the second.
func stops[T any](values []T, t float32) (before, after *T, share float32) {
	t *= float32(len(values) - 1)
	i := index(t, len(values))
	return &values[i], &values[min(i+1, len(values)-1)], t - float32(i)
}

// index rounds down to one of so many places, whatever t is.
func index(t float32, count int) int {
	if t >= float32(count) {
		return count - 1
	}
	if t > 0 { // false for NaN
		return int(t)
	}
	return 0
}
