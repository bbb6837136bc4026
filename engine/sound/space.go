package sound

import "math"

// Distance, cones and the Doppler effect follow the OpenAL 1.1 specification.
const (
	speedOfSound = 343.3
	airLoss      = 0.05 // decibels of high frequencies for each unit of distance
	maxGain      = 16
	maxSpeed     = 10 * SampleRate // frames a second; it bounds the work of decoding a stream
)

// Vector is a position, velocity or direction.
type Vector [3]float64

func (a Vector) dot(b Vector) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }
func (a Vector) length() float64      { return math.Sqrt(a.dot(a)) }

func (a Vector) cross(b Vector) Vector {
	return Vector{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}
}

// unit gives zero for a vector that has no direction.
func (a Vector) unit() Vector {
	if size := a.length(); size > 0 && size <= math.MaxFloat64 {
		return Vector{a[0] / size, a[1] / size, a[2] / size}
	}
	return Vector{}
}

// DistanceModel is how a sound fades with distance.
type DistanceModel uint8

// The clamped models hold the distance between a Placement's Near and Far.
const (
	NoFading DistanceModel = iota
	Inverse
	InverseClamped
	Linear
	LinearClamped
	Exponent
	ExponentClamped
)

// Listener is who hears a Mixer's voices.
type Listener struct {
	Volume             float64
	Position, Velocity Vector
	Forward, Up        Vector
	Model              DistanceModel
	DopplerScale       float64
}

func newListener() Listener {
	return Listener{Volume: 1, Forward: Vector{0, 0, -1}, Up: Vector{0, 1, 0}, Model: InverseClamped, DopplerScale: 1}
}

// Placement is where a sound is, and how it carries.
type Placement struct {
	Position, Velocity Vector
	Direction          Vector // zero for a sound that goes all ways
	Relative           bool   // the vectors are from the listener, who looks along -z with y up
	Cone               Cone
	Near, Far          float64 // the distance of full volume, and that where fading ends
	Rolloff            float64
	AirAbsorption      float64
}

// Cone is how a sound with a direction fades to its sides.
type Cone struct {
	Inner, Outer           float64 // whole angles, in radians
	OuterVolume, OuterHigh float64 // factors outside Outer, of all the sound and of its high frequencies
}

func newPlacement() Placement {
	return Placement{Cone: Cone{2 * math.Pi, 2 * math.Pi, 0, 1}, Near: 1, Far: math.MaxFloat32, Rolloff: 1}
}

// hearing is how a voice reaches the listener. Its numbers are finite, whatever the settings are.
type hearing struct {
	gain      stereo
	speed     float64 // the track's frames a second
	low, high float64 // as in Filter
}

func (l *Listener) hear(s *Settings, format Format) hearing {
	volume, pitch, high, pan := s.Volume, s.Pitch, within(s.Filter.High, 0, 1), stereo{1, 1}
	if format.Channels == 1 {
		position, velocity, direction := l.locate(&s.Placement)
		toward := position.unit()
		fading, distance := l.Model.fade(&s.Placement, position.length())
		outside := s.Cone.outside(direction.unit(), toward)
		volume *= fading * (1 + outside*(within(s.Cone.OuterVolume, 0, 1)-1))
		high *= 1 + outside*(within(s.Cone.OuterHigh, 0, 1)-1)
		high *= math.Pow(10, -airLoss/20*within((distance-s.Near)*s.Rolloff*s.AirAbsorption, 0, math.MaxFloat32))
		pitch *= l.doppler(toward, velocity)
		pan = panning(toward)
	}
	volume = within(volume, s.MinVolume, s.MaxVolume) * within(s.Filter.Volume, 0, 1)
	gain := float32(within(volume*l.Volume, 0, maxGain))
	return hearing{
		gain: stereo{pan[0] * gain, pan[1] * gain}, speed: within(pitch*float64(format.Rate), 0, maxSpeed),
		low: within(s.Filter.Low, 0, 1), high: high,
	}
}

// within clamps, and gives low for NaN.
func within(x, low, high float64) float64 {
	if x > low {
		return min(x, high)
	}
	return min(low, high)
}

// own turns one of the world's vectors into the listener's axes.
func (l *Listener) own(v Vector) Vector {
	return Vector{v.dot(l.Forward.cross(l.Up).unit()), v.dot(l.Up.unit()), -v.dot(l.Forward.unit())}
}

// locate gives a placement's vectors in the listener's axes.
func (l *Listener) locate(p *Placement) (position, velocity, direction Vector) {
	if p.Relative {
		carried := l.own(l.Velocity)
		return p.Position, Vector{p.Velocity[0] + carried[0], p.Velocity[1] + carried[1], p.Velocity[2] + carried[2]}, p.Direction
	}
	offset := Vector{p.Position[0] - l.Position[0], p.Position[1] - l.Position[1], p.Position[2] - l.Position[2]}
	return l.own(offset), l.own(p.Velocity), l.own(p.Direction)
}

func (l *Listener) doppler(toward, velocity Vector) float64 {
	heard := speedOfSound + l.DopplerScale*l.own(l.Velocity).dot(toward)
	sent := speedOfSound + l.DopplerScale*velocity.dot(toward)
	if shift := max(heard, 0) / max(sent, 0); !math.IsNaN(shift) {
		return shift
	}
	return 1
}

// fade gives the gain at a distance, and the distance that it went by.
func (m DistanceModel) fade(p *Placement, distance float64) (gain, used float64) {
	if m == InverseClamped || m == LinearClamped || m == ExponentClamped {
		if p.Far < p.Near {
			return 1, p.Near
		}
		distance = within(distance, p.Near, p.Far)
	}
	switch m {
	case Inverse, InverseClamped:
		if scaled := p.Near + p.Rolloff*(distance-p.Near); p.Near > 0 && scaled > 0 {
			return p.Near / scaled, distance
		}
	case Linear, LinearClamped:
		if p.Far != p.Near {
			return max(1-p.Rolloff*(distance-p.Near)/(p.Far-p.Near), 0), distance
		}
	case Exponent, ExponentClamped:
		if p.Near > 0 && distance > 0 {
			return math.Pow(distance/p.Near, -p.Rolloff), distance
		}
	}
	return 1, p.Near
}

// outside is 0 for a listener in the inner cone, and rises to 1 at the outer.
func (c Cone) outside(direction, toward Vector) float64 {
	angle := 2 * math.Acos(within(-direction.dot(toward), -1, 1))
	switch {
	case direction == Vector{} || angle <= c.Inner:
		return 0
	case angle >= c.Outer:
		return 1
	}
	return within((angle-c.Inner)/(c.Outer-c.Inner), 0, 1)
}

// panning gives each speaker's share of a sound. The numbers fit recordings of LÖVE: what is ahead is a
// little louder than what is behind, and is spread wider.
func panning(toward Vector) stereo {
	const frontBias, frontSpread = 0.0956, 1.5
	if toward == (Vector{}) {
		toward = Vector{0, 0, -1}
	}
	azimuth, level := math.Atan2(toward[0], -toward[2]), math.Hypot(toward[0], toward[2])
	if math.Abs(azimuth) < math.Pi/2 {
		azimuth = within(azimuth*frontSpread, -math.Pi/2, math.Pi/2)
	}
	right, ahead := math.Sincos(azimuth)
	both, side := 0.5+frontBias*level*ahead, 0.5*level*right
	return stereo{float32(both - side), float32(both + side)}
}
