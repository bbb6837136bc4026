package particles

import (
	"math"
	"slices"

	"hotdeck/engine/gfx"
	"hotdeck/engine/random"
)

// forever is the lifetime of an emitter that never stops by itself.
const forever = -1

// InsertMode is where a new particle is drawn among the others.
type InsertMode uint8

// The insert modes.
const (
	Top InsertMode = iota
	Bottom
	Random
)

// System is an emitter and its living particles. No method does more work than there is room for particles.
type System struct {
	Settings

	position, previous gfx.Point // previous is where the last update left it
	active             bool
	rate, owed         float32 // particles a second, and the time for which none has been emitted yet
	lifetime, left     float32 // of the emitter
	insertMode         InsertMode

	// The first so many particles are in the order of drawing. The rest are newborn, and are merged
	// in all at once when the order matters.
	particles []particle
	ordered   int
	newborn   []particle // scratch space for that
	shuffling random.Stream
	dice      *Dice
}

// New makes an active system with room for so many particles, which emits none by itself.
func New(room int, dice *Dice) *System {
	return &System{
		Settings: Settings{Sizes: []float32{1}, Colors: []gfx.Color{gfx.White}},
		active:   true, lifetime: forever, particles: make([]particle, 0, room), dice: dice,
	}
}

// Clone makes a system with the same settings and no particles.
func (s *System) Clone() *System {
	clone := *s
	clone.newborn = nil
	clone.SetRoom(s.Room())
	return &clone
}

// Count counts the living particles.
func (s *System) Count() int { return len(s.particles) }

// Room is the most particles that can live at once.
func (s *System) Room() int { return cap(s.particles) }

// SetRoom changes that, and resets the system.
func (s *System) SetRoom(room int) {
	s.particles = make([]particle, 0, room)
	s.Reset()
}

// Reset removes every particle, and starts the emitter's lifetime again.
func (s *System) Reset() { s.particles, s.ordered, s.left, s.owed = s.particles[:0], 0, s.lifetime, 0 }

// Start lets the emitter run.
func (s *System) Start() { s.active = true }

// Pause halts the emitter. The living particles go on.
func (s *System) Pause() { s.active = false }

// Stop halts the emitter, and starts its lifetime again.
func (s *System) Stop() { s.active, s.left, s.owed = false, s.lifetime, 0 }

// Active reports whether the emitter runs.
func (s *System) Active() bool { return s.active }

// Paused reports whether the emitter was halted partway through its lifetime.
func (s *System) Paused() bool { return !s.active && s.left < s.lifetime }

// Position is where the emitter is.
func (s *System) Position() gfx.Point { return s.position }

// SetPosition makes the emitter jump.
func (s *System) SetPosition(to gfx.Point) { s.position, s.previous = to, to }

// MoveTo makes the emitter travel: the next update spreads its particles along the way.
func (s *System) MoveTo(to gfx.Point) { s.position = to }

// Rate is the particles emitted in a second.
func (s *System) Rate() float32 { return s.rate }

// SetRate changes that, with no burst to make up for the time spent at a slower rate.
func (s *System) SetRate(rate float32) { s.rate, s.owed = rate, min(s.owed, period(rate)) }

func period(rate float32) float32 { return 1 / max(rate, 0) } // max turns -0 into 0

// EmitterLifetime is the seconds for which the emitter runs, or -1 for ever.
func (s *System) EmitterLifetime() float32 { return s.lifetime }

// SetEmitterLifetime changes that, counting from now.
func (s *System) SetEmitterLifetime(seconds float32) { s.lifetime, s.left = seconds, seconds }

// InsertMode is where new particles go.
func (s *System) InsertMode() InsertMode { return s.insertMode }

// SetInsertMode changes that, for the particles yet to be born.
func (s *System) SetInsertMode(mode InsertMode) {
	s.order()
	s.insertMode = mode
}

// Emit adds as many of count particles as there is room for, if the emitter is active.
func (s *System) Emit(count int) {
	if s.active {
		for range min(count, s.Room()-s.Count()) {
			s.add(1)
		}
	}
}

// add emits one particle, a share of the way along the emitter's move.
func (s *System) add(share float32) {
	from, to := s.previous, s.position
	origin := gfx.Point{X: from.X + (to.X-from.X)*share, Y: from.Y + (to.Y-from.Y)*share}
	s.particles = append(s.particles, s.born(origin, s.dice))
	if s.insertMode == Random {
		s.dice.next() // LÖVE throws once for the place
	}
}

// Update ages the particles by dt seconds, and then emits those that are due.
func (s *System) Update(dt float32) {
	if dt == 0 {
		return
	}
	s.order()
	living := 0
	for i := range s.particles {
		p := &s.particles[i]
		if p.left -= dt; p.left > 0 {
			if s.advance(p, dt); living != i {
				s.particles[living] = *p
			}
			living++
		}
	}
	s.particles, s.ordered = s.particles[:living], living
	if s.active {
		s.emitDue(dt)
		if s.left -= dt; s.lifetime != forever && s.left < 0 {
			s.Stop()
		}
	}
	s.previous = s.position
}

func (s *System) emitDue(dt float32) {
	s.owed += dt
	period := period(s.rate)
	for span := s.owed - period; s.owed > period && s.Count() < s.Room(); s.owed -= period {
		s.add(1 - (s.owed-period)/span)
	}
	if s.owed > period { // the rest found no room
		s.owed = float32(math.Mod(float64(s.owed), float64(period)))
	}
	if math.IsNaN(float64(s.owed)) { // an endless step or rate must not silence the emitter for good
		s.owed = 0
	}
}

// order merges the newborn into the order of drawing, from its end backwards.
func (s *System) order() {
	old := s.ordered
	s.ordered = len(s.particles)
	if s.insertMode == Top || old == s.ordered {
		return
	}
	s.newborn = append(s.newborn[:0], s.particles[old:]...)
	if s.insertMode == Bottom {
		slices.Reverse(s.newborn)
		copy(s.particles[len(s.newborn):], s.particles[:old])
		copy(s.particles, s.newborn)
		return
	}
	random.Shuffle(&s.shuffling, s.newborn)
	for young := len(s.newborn); young > 0; {
		if last := &s.particles[old+young-1]; s.shuffling.Below(old+young) < young {
			young--
			*last = s.newborn[young]
		} else {
			old--
			*last = s.particles[old]
		}
	}
}

// Draw draws the particles with a texture, all placed by m.
func (s *System) Draw(g *gfx.Graphics, t *gfx.Texture, m gfx.Matrix) error {
	s.order()
	var sprites [64]gfx.Sprite
	whole := t.Whole()
	for some := range slices.Chunk(s.particles, len(sprites)) {
		for i := range some {
			p, sprite := &some[i], &sprites[i]
			if sprite.Part = whole; len(s.Quads) > 0 {
				sprite.Part = *s.Quads[min(int(p.quad), len(s.Quads)-1)]
			}
			sprite.Placement = gfx.Placement(p.position, p.angle, gfx.Point{X: p.size, Y: p.size}, s.Offset, gfx.Point{})
			sprite.Color = p.color.Truncated()
		}
		if err := g.DrawSprites(t, sprites[:len(some)], true, m); err != nil {
			return err
		}
	}
	return nil
}
