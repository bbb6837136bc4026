package sound

import (
	"math"
	"slices"
)

// Settings is how a voice plays its clip.
type Settings struct {
	Volume  float64
	Pitch   float64 // a factor of speed; it must be positive and finite
	Looping bool
}

// Voice is a clip and a place in it.
type Voice struct {
	Handle any // the caller's own name for it

	mixer    *Mixer
	clip     *Clip
	settings Settings
	position float64 // in frames
}

// NewVoice returns a stopped voice. The clip must not change afterwards.
func (m *Mixer) NewVoice(clip *Clip) *Voice {
	return &Voice{mixer: m, clip: clip, settings: Settings{Volume: 1, Pitch: 1}}
}

// Clip is what the voice plays.
func (v *Voice) Clip() *Clip { return v.clip }

// Settings gives the voice's settings.
func (v *Voice) Settings() Settings {
	v.mixer.mu.Lock()
	defer v.mixer.mu.Unlock()
	return v.settings
}

// Set changes the settings, even in mid-play.
func (v *Voice) Set(settings Settings) {
	v.mixer.mu.Lock()
	defer v.mixer.mu.Unlock()
	v.settings = settings
}

// Play starts or resumes the voice. It reports false if too many are playing already.
func (v *Voice) Play() bool {
	m := v.mixer
	m.start.Do(func() { m.device.Start(m) })
	m.mu.Lock()
	defer m.mu.Unlock()
	if slices.Contains(m.playing, v) {
		return true
	}
	if len(m.playing) == maxVoices {
		return false
	}
	m.playing = append(m.playing, v)
	return true
}

// Pause silences the voice and keeps its place.
func (v *Voice) Pause() {
	v.mixer.mu.Lock()
	defer v.mixer.mu.Unlock()
	v.mixer.playing = slices.DeleteFunc(v.mixer.playing, func(other *Voice) bool { return other == v })
}

// Stop silences the voice and rewinds it.
func (v *Voice) Stop() {
	v.Pause()
	v.Seek(0)
}

// Playing reports whether the voice is playing.
func (v *Voice) Playing() bool {
	v.mixer.mu.Lock()
	defer v.mixer.mu.Unlock()
	return slices.Contains(v.mixer.playing, v)
}

// Position is the voice's place, in frames.
func (v *Voice) Position() float64 {
	v.mixer.mu.Lock()
	defer v.mixer.mu.Unlock()
	return v.position
}

// Seek moves to a frame, or to the start if the clip has no such frame.
func (v *Voice) Seek(frame float64) {
	v.mixer.mu.Lock()
	defer v.mixer.mu.Unlock()
	v.position = 0
	if frame > 0 && frame < float64(v.clip.Frames()) {
		v.position = frame
	}
}

// sample interpolates between the two frames around the position.
func (v *Voice) sample() (left, right float32) {
	i := int(v.position)
	next := min(i+1, v.clip.Frames()-1)
	if next == i && v.settings.Looping {
		next = 0
	}
	l0, r0 := v.clip.frame(i)
	l1, r1 := v.clip.frame(next)
	part := float32(v.position - float64(i))
	return l0 + (l1-l0)*part, r0 + (r1-r0)*part
}

// advance moves on and reports whether there is more to play. At its end a voice rewinds.
func (v *Voice) advance(seconds float64) bool {
	v.position += seconds * v.settings.Pitch * float64(v.clip.Rate)
	frames := float64(v.clip.Frames())
	switch {
	case v.position < frames:
	case v.settings.Looping && !math.IsInf(v.position, 0):
		v.position = math.Mod(v.position, frames)
	default:
		v.position = 0
		return false
	}
	return true
}
