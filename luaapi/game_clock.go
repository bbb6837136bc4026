package luaapi

import (
	"time"

	"hotdeck/luaapi/internal/love"
)

const framesPerSecond = 60

type frameClock interface {
	love.Clock
	// endFrame returns the seconds since it was last called.
	endFrame() float64
}

// realClock is wall time.
type realClock struct {
	start           time.Time
	stepped, framed float64
	done            <-chan struct{}
	afterLongSleep  func() // so that a deliberate pause is not taken for an endless loop
}

func newRealClock(done <-chan struct{}, afterLongSleep func()) *realClock {
	return &realClock{start: time.Now(), done: done, afterLongSleep: afterLongSleep}
}

func (c *realClock) Now() float64      { return time.Since(c.start).Seconds() }
func (c *realClock) Step() float64     { return c.lap(&c.stepped) }
func (c *realClock) endFrame() float64 { return c.lap(&c.framed) }

func (c *realClock) lap(last *float64) float64 {
	before := *last
	*last = c.Now()
	return *last - before
}

func (c *realClock) Sleep(seconds float64) {
	const long, longest = 0.25, 1e9
	select {
	case <-time.After(time.Duration(min(seconds, longest) * float64(time.Second))):
	case <-c.done:
	}
	if seconds >= long {
		c.afterLongSleep()
	}
}

// fixedClock gives every frame the same length, and never waits.
type fixedClock struct {
	frames   int
	overrun  float64 // what earlier frames slept beyond their length
	slept    float64 // in this frame
	readings int     // in this frame
}

func (c *fixedClock) Now() float64 {
	// A game that spins until a certain time must get there.
	const spinning, nudge = 100_000, 0.001
	if c.readings++; c.readings > spinning {
		c.slept += nudge
	}
	return float64(c.frames)/framesPerSecond + c.overrun + c.slept
}

func (*fixedClock) Step() float64           { return 1.0 / framesPerSecond }
func (c *fixedClock) Sleep(seconds float64) { c.slept += seconds }

func (c *fixedClock) endFrame() float64 {
	*c = fixedClock{frames: c.frames + 1, overrun: c.overrun + max(c.slept-c.Step(), 0)}
	return c.Step()
}
