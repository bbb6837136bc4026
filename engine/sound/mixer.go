package sound

import (
	"cmp"
	"io"
	"math"
	"slices"
	"sync"
)

// SampleRate is the frames a second that a Mixer puts out.
const SampleRate = 48000

// FrameBytes is the size of one frame of output: left then right, each a little-endian float32.
const FrameBytes = 8

const maxVoices = 64 // paused ones count

// Device is a speaker.
type Device interface {
	// Start begins to play from mix. It does not wait, and is called at most once.
	Start(mix io.Reader)
	// Live reports whether the device is reading, and so keeps the mixer's time.
	Live() bool
}

// Null is a Device that plays nothing. Sounds on it move only by Mixer.Advance and Mixer.Sleep.
type Null struct{}

// Start implements Device.
func (Null) Start(io.Reader) {}

// Live implements Device.
func (Null) Live() bool { return false }

// Mixer adds up the voices that are playing. It and its voices are safe for concurrent use.
// While a stream is being decoded, only calls on that stream's voice wait.
type Mixer struct {
	device Device
	start  sync.Once

	// Locks are taken in this order: moving, a voice's, mu.
	moving sync.Mutex
	batch  []*Voice
	sum    []stereo
	slept  float64 // the seconds of this frame that Sleep has already let pass

	mu       sync.Mutex
	listener Listener
	slots    []slot
	damage   error
}

// slot is held by a voice from when it plays until it stops.
type slot struct {
	voice  *Voice
	paused bool
}

// NewMixer returns a mixer that starts its device when the first sound plays.
func NewMixer(device Device) *Mixer { return &Mixer{device: device, listener: newListener()} }

// Reset stops every voice, and puts the listener back as it was at first.
func (m *Mixer) Reset() {
	for _, v := range m.Active() {
		v.Stop()
	}
	m.SetListener(newListener())
}

// Listener gives the settings that apply to every voice.
func (m *Mixer) Listener() Listener {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.listener
}

// SetListener sets Listener.
func (m *Mixer) SetListener(listener Listener) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.listener = listener
}

// Damage reports, once, a stream that ended early because it could not be decoded. The error starts with
// the decoder's Name. Of several since the last call it gives the first.
func (m *Mixer) Damage() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	err := m.damage
	m.damage = nil
	return err
}

func (m *Mixer) collectDamage(track Track) {
	if s, ok := track.(*stream); ok && s.damage != nil {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.damage, s.damage = cmp.Or(m.damage, s.damage), nil
	}
}

// Playing lists the voices that are playing.
func (m *Mixer) Playing() []*Voice { return m.appendVoices(nil, false) }

// Active lists the voices that are playing or paused.
func (m *Mixer) Active() []*Voice { return m.appendVoices(nil, true) }

func (m *Mixer) appendVoices(voices []*Voice, pausedToo bool) []*Voice {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, s := range m.slots {
		if pausedToo || !s.paused {
			voices = append(voices, s.voice)
		}
	}
	return voices
}

// Play starts or resumes voices of this mixer on the same frame. If too many would be active,
// it starts none and reports false. A voice with nothing to play stays stopped.
func (m *Mixer) Play(voices ...*Voice) bool {
	voices = slices.DeleteFunc(slices.Clone(voices), func(v *Voice) bool { return v.Frames() == 0 })
	return m.admit(voices, false)
}

func (m *Mixer) admit(voices []*Voice, paused bool) bool {
	m.start.Do(func() { m.device.Start(m) })
	m.mu.Lock()
	defer m.mu.Unlock()
	before := len(m.slots)
	for _, v := range voices {
		if m.find(v) < 0 {
			m.slots = append(m.slots, slot{voice: v})
		}
		if len(m.slots) > maxVoices {
			m.slots = slices.Delete(m.slots, before, len(m.slots))
			return false
		}
	}
	m.setPaused(voices, paused)
	return true
}

// Pause silences voices of this mixer on the same frame. They keep their places.
func (m *Mixer) Pause(voices ...*Voice) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.setPaused(voices, true)
}

func (m *Mixer) setPaused(voices []*Voice, paused bool) {
	for _, v := range voices {
		if i := m.find(v); i >= 0 {
			m.slots[i].paused = paused
		}
	}
}

func (m *Mixer) find(v *Voice) int {
	return slices.IndexFunc(m.slots, func(s slot) bool { return s.voice == v })
}

func (m *Mixer) state(v *Voice) (active, paused bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	i := m.find(v)
	return i >= 0, i >= 0 && m.slots[i].paused
}

// release frees the slot of a voice, and reports whether it had one.
func (m *Mixer) release(v *Voice) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	i := m.find(v)
	if i >= 0 {
		m.slots = slices.Delete(m.slots, i, i+1)
	}
	return i >= 0
}

// move calls step for each playing voice, with only that voice locked, and stops those that have ended.
func (m *Mixer) move(step func(*Voice, hearing)) {
	listener := m.Listener()
	m.batch = m.appendVoices(m.batch[:0], false)
	for _, v := range m.batch {
		v.mu.Lock()
		if active, _ := m.state(v); active {
			if step(v, listener.hear(&v.settings, v.track.format())); !v.goesOn() {
				v.stop()
				v.finished = true
			} else if q, ok := v.track.(*queue); ok {
				v.position = q.drop(v.position)
			}
		}
		v.mu.Unlock()
	}
	clear(m.batch)
}

// Advance lets a frame's time pass where no device does, so that sounds still end. It decodes nothing.
func (m *Mixer) Advance(seconds float64) {
	if m.device.Live() {
		return
	}
	m.moving.Lock()
	defer m.moving.Unlock()
	m.skip(max(seconds-m.slept, 0))
	m.slept = 0
}

// Sleep is Advance for a part of a frame, which the next Advance does not count again.
func (m *Mixer) Sleep(seconds float64) {
	if m.device.Live() {
		return
	}
	m.moving.Lock()
	defer m.moving.Unlock()
	m.skip(seconds)
	m.slept += seconds
}

func (m *Mixer) skip(seconds float64) {
	m.move(func(v *Voice, h hearing) { v.position += seconds * h.speed })
}

// Read fills out with whole frames of the mix. It never ends or fails.
func (m *Mixer) Read(out []byte) (int, error) {
	m.moving.Lock()
	defer m.moving.Unlock()
	m.sum = slices.Grow(m.sum[:0], len(out)/FrameBytes)[:len(out)/FrameBytes]
	clear(m.sum)
	m.move(func(v *Voice, h hearing) {
		v.mix(m.sum, h)
		m.collectDamage(v.track)
	})
	for i, frame := range m.sum {
		for side, sample := range frame {
			le.PutUint32(out[i*FrameBytes+4*side:], math.Float32bits(min(max(sample, -1), 1)))
		}
	}
	return len(m.sum) * FrameBytes, nil
}
