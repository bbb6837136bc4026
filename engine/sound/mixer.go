package sound

import (
	"io"
	"math"
	"slices"
	"sync"
)

// SampleRate is the frames a second that a Mixer puts out.
const SampleRate = 48000

// FrameBytes is the size of one frame of output: left then right, each a little-endian float32.
const FrameBytes = 8

const maxVoices = 64

// Device is a speaker.
type Device interface {
	// Start begins to play from mix. It does not wait, and is called at most once.
	Start(mix io.Reader)
	// Live reports whether the device is reading, and so keeps the mixer's time.
	Live() bool
}

// Null is a Device that plays nothing. Sounds on it move only by Mixer.Advance.
type Null struct{}

// Start implements Device.
func (Null) Start(io.Reader) {}

// Live implements Device.
func (Null) Live() bool { return false }

// Mixer adds up the voices that are playing. It and its voices are safe for concurrent use.
type Mixer struct {
	device Device
	start  sync.Once

	mu      sync.Mutex
	volume  float64
	playing []*Voice
}

// NewMixer returns a mixer that starts its device when the first sound plays.
func NewMixer(device Device) *Mixer { return &Mixer{device: device, volume: 1} }

// Volume is the factor applied to every voice.
func (m *Mixer) Volume() float64 {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.volume
}

// SetVolume sets Volume.
func (m *Mixer) SetVolume(volume float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volume = volume
}

// Playing lists the voices that are playing.
func (m *Mixer) Playing() []*Voice {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.playing)
}

// Advance lets time pass where no device does, so that sounds still end.
func (m *Mixer) Advance(seconds float64) {
	if m.device.Live() {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.playing = slices.DeleteFunc(m.playing, func(v *Voice) bool { return !v.advance(seconds) })
}

// Read fills out with whole frames of the mix. It never ends or fails.
func (m *Mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	size := len(out) / FrameBytes * FrameBytes
	for at := 0; at < size; at += FrameBytes {
		var left, right float32
		m.playing = slices.DeleteFunc(m.playing, func(v *Voice) bool {
			l, r := v.sample()
			gain := audible(v.settings.Volume) * audible(m.volume)
			left, right = left+l*gain, right+r*gain
			return !v.advance(1.0 / SampleRate)
		})
		le.PutUint32(out[at:], math.Float32bits(min(max(left, -1), 1)))
		le.PutUint32(out[at+4:], math.Float32bits(min(max(right, -1), 1)))
	}
	return size, nil
}

// audible limits a volume as OpenAL does: a sound is never louder than it was recorded.
func audible(volume float64) float32 {
	if volume > 0 { // false for NaN
		return float32(min(volume, 1))
	}
	return 0
}
