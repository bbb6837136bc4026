package sound

import (
	"math"
	"sync"
	"sync/atomic"
)

// rampFrames is how long a change of loudness takes. A sudden one would click.
const rampFrames = 64

// Settings is how a voice plays its track.
type Settings struct {
	Volume               float64
	MinVolume, MaxVolume float64 // limits on Volume, after distance has had its effect
	Pitch                float64 // a factor of speed
	Looping              bool    // a queue never loops
	Filter               Filter
	Placement            // of a mono sound; a stereo one is heard as it is
}

// Kind tells the sorts of Track apart.
type Kind uint8

// The kinds of track.
const (
	Static Kind = iota
	Streamed
	Queued
)

// Voice is a track and a place in it.
type Voice struct {
	Handle any // the caller's own name for it

	mixer atomic.Pointer[Mixer]

	mu       sync.Mutex
	track    Track
	settings Settings
	position float64 // in frames
	finished bool

	sounding  bool // whether gain is what was last heard
	gain      stereo
	low, high shelf
}

// NewVoice returns a stopped voice. A clip must not change afterwards; any other track belongs to the voice.
func (m *Mixer) NewVoice(track Track) *Voice {
	v := &Voice{track: track, settings: Settings{Volume: 1, MaxVolume: 1, Pitch: 1, Filter: NoFilter(), Placement: newPlacement()}}
	v.mixer.Store(m)
	return v
}

// Clone returns a stopped voice with the same sound and settings. The clone of a queue is empty.
func (v *Voice) Clone() *Voice {
	v.mu.Lock()
	defer v.mu.Unlock()
	clone := v.mixer.Load().NewVoice(v.track.fork())
	clone.settings = v.settings
	return clone
}

// MoveTo makes the voice one of another mixer's, playing, paused or stopped as it was and at the same place.
// If that mixer has no room it reports false, and the voice arrives stopped, with its place kept.
func (v *Voice) MoveTo(m *Mixer) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	old := v.mixer.Swap(m)
	_, paused := old.state(v)
	return !old.release(v) || m.admit([]*Voice{v}, paused)
}

// TakeSound gives the voice the sound of another, which is left as it is. The voice keeps its settings, plays on
// if it was playing, and keeps its time unless the new sound is too short, when it starts again.
// A queue keeps what it holds if the other voice is a queue of the same format.
func (v *Voice) TakeSound(from *Voice) {
	from.mu.Lock()
	track := from.track.fork()
	from.mu.Unlock()

	v.mu.Lock()
	defer v.mu.Unlock()
	own, isQueue := v.track.(*queue)
	if q, ok := track.(*queue); ok && isQueue && own.Format == q.Format {
		own.room = q.room
		return
	}
	v.position *= float64(track.format().Rate) / float64(v.track.format().Rate)
	if v.track = track; v.position >= float64(track.Frames()) {
		v.position = 0
	}
}

// Kind tells what sort of track the voice has.
func (v *Voice) Kind() Kind {
	v.mu.Lock()
	defer v.mu.Unlock()
	switch v.track.(type) {
	case *stream:
		return Streamed
	case *queue:
		return Queued
	}
	return Static
}

// Format is that of the voice's track.
func (v *Voice) Format() Format {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.track.format()
}

// Frames is the length of the voice's track.
func (v *Voice) Frames() int {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.track.Frames()
}

// Settings gives the voice's settings.
func (v *Voice) Settings() Settings {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.settings
}

// Set changes the settings, even in mid-play.
func (v *Voice) Set(settings Settings) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.settings = settings
}

// Room counts the clips that Enqueue can take now.
func (v *Voice) Room() int {
	v.mu.Lock()
	defer v.mu.Unlock()
	if q, ok := v.track.(*queue); ok {
		return max(q.room-len(q.clips), 0)
	}
	return 0
}

// Enqueue adds a clip, which must not change afterwards. It reports false unless the voice's track is
// a queue with room.
func (v *Voice) Enqueue(clip *Clip) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	q, ok := v.track.(*queue)
	if !ok || len(q.clips) >= q.room {
		return false
	}
	q.clips, q.frames = append(q.clips, clip), q.frames+clip.Frames()
	return true
}

// Play starts or resumes the voice. It reports false if too many are active already.
func (v *Voice) Play() bool { return v.mixer.Load().Play(v) }

// Pause silences the voice and keeps its place.
func (v *Voice) Pause() { v.mixer.Load().Pause(v) }

// Playing reports whether the voice is playing.
func (v *Voice) Playing() bool {
	active, paused := v.mixer.Load().state(v)
	return active && !paused
}

// Stop silences and rewinds a voice that is playing or paused, and empties a queue.
func (v *Voice) Stop() {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.stop()
}

// Finished reports whether the voice last stopped because it came to its end.
func (v *Voice) Finished() bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.finished
}

func (v *Voice) stop() {
	v.finished = false
	_, isQueue := v.track.(*queue)
	if isQueue {
		v.track = v.track.fork()
	}
	if v.mixer.Load().release(v) || isQueue {
		v.position, v.sounding, v.low, v.high = 0, false, shelf{}, shelf{}
	}
}

// Position is the voice's place, in frames.
func (v *Voice) Position() float64 {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.position
}

// Seek moves to a frame. If the track has no such frame the voice rewinds, and stops unless it loops.
func (v *Voice) Seek(frame float64) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if frame == 0 || frame > 0 && frame < float64(v.track.Frames()) {
		v.position = frame
	} else if v.position = 0; !v.loops() {
		v.stop()
	}
}

func (v *Voice) loops() bool {
	_, isQueue := v.track.(*queue)
	return v.settings.Looping && !isQueue
}

// goesOn reports whether there is more to play, and takes a voice that loops round again.
func (v *Voice) goesOn() bool {
	frames := float64(v.track.Frames())
	if v.position >= frames && v.loops() {
		v.position = math.Mod(v.position, frames)
	}
	return v.position < frames // false for the NaN of an empty loop
}

// mix adds the voice's next frames to sum.
func (v *Voice) mix(sum []stereo, h hearing) {
	if !v.sounding {
		v.gain, v.sounding = h.gain, true
	}
	v.low.tune(lowShelf, h.low)
	v.high.tune(highShelf, h.high)
	from, step := v.gain, h.speed/SampleRate
	for i := 0; i < len(sum) && v.goesOn(); i++ {
		if i < rampFrames {
			v.gain = between(from, h.gain, float32(i+1)/rampFrames)
		}
		frame := v.sample()
		v.low.apply(&frame)
		v.high.apply(&frame)
		sum[i][0] += frame[0] * v.gain[0]
		sum[i][1] += frame[1] * v.gain[1]
		v.position += step
	}
}

// sample interpolates between the two frames around the position.
func (v *Voice) sample() stereo {
	i := int(v.position)
	frame, part := v.track.frame(i), float32(v.position-float64(i))
	switch {
	case part == 0:
	case i+1 < v.track.Frames():
		return between(frame, v.track.frame(i+1), part)
	case v.loops():
		return between(frame, v.track.frame(0), part)
	}
	return frame
}

func between(a, b stereo, part float32) stereo {
	return stereo{a[0] + (b[0]-a[0])*part, a[1] + (b[1]-a[1])*part}
}
