package sound

import "math"

// Filter quietens parts of a sound. Each factor is from 0 to 1.
type Filter struct {
	Volume float64
	Low    float64 // the gain at 250 Hz; far below that it is squared
	High   float64 // the gain at 5000 Hz; far above that it is squared
}

// NoFilter leaves a sound as it is.
func NoFilter() Filter { return Filter{1, 1, 1} }

// band says which side of which frequency a shelf acts on.
type band struct{ hertz, side float64 }

var (
	lowShelf  = band{250, -1}
	highShelf = band{5000, 1}
)

// shelf is a second-order shelving filter, with the slope 1 of Bristow-Johnson's Audio EQ Cookbook.
// The zero shelf is off.
type shelf struct {
	on                 bool
	b0, b1, b2, a1, a2 float64
	memory             [2][2]float64 // by channel
}

func (s *shelf) tune(b band, gain float64) {
	if gain >= 1 {
		*s = shelf{}
		return
	}
	gain = max(gain, 0.001)
	sin, cos := math.Sincos(2 * math.Pi * b.hertz / SampleRate)
	cos *= b.side
	plus, minus, width := gain+1, gain-1, math.Sqrt(2*gain)*sin
	a0 := plus - minus*cos + width
	s.on = true
	s.b0 = gain * (plus + minus*cos + width) / a0
	s.b1 = -2 * b.side * gain * (minus + plus*cos) / a0
	s.b2 = gain * (plus + minus*cos - width) / a0
	s.a1 = 2 * b.side * (minus - plus*cos) / a0
	s.a2 = (plus - minus*cos - width) / a0
}

func (s *shelf) apply(frame *stereo) {
	if s.on {
		s.run(frame)
	}
}

func (s *shelf) run(frame *stereo) {
	const hum = 1e-20 // keeps silence from decaying to subnormal numbers, which are slow
	for channel := range frame {
		in, memory := float64(frame[channel])+hum, &s.memory[channel]
		out := s.b0*in + memory[0]
		memory[0], memory[1] = s.b1*in-s.a1*out+memory[1], s.b2*in-s.a2*out
		frame[channel] = float32(out)
	}
}
