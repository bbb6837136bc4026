package desktop

import (
	"io"
	"slices"
	"syscall/js"
	"time"

	"hotdeck/engine/sound"
)

// Sound is mixed on the page's one thread, so it must be queued further ahead than a frame takes. The lead, in frames
// of sound, grows whenever the queue runs dry, and shrinks while it does not.
const (
	shortestLead = sound.SampleRate * 60 / 1000
	longestLead  = sound.SampleRate * 400 / 1000
	leadDecay    = 4 // at each feed
	feedInterval = 20 * time.Millisecond
)

// audio is the page's AudioContext, or undefined.
var audio js.Value

// allowSound starts the context at the first gesture, as a browser requires, and stops it while the page is hidden.
func allowSound() {
	class := js.Global().Get("AudioContext")
	if !class.Truthy() {
		return
	}
	audio = class.New(map[string]any{"sampleRate": sound.SampleRate})
	for _, kind := range []string{"mousedown", "touchend", "keydown", "visibilitychange"} {
		listen(document, kind, func(js.Value) {
			if isVisible() {
				audio.Call("resume")
			} else {
				audio.Call("suspend")
			}
		})
	}
}

// Speaker is the browser's sound.Device. It is not oto, whose queue is of one length, and so is either late or stutters.
type Speaker struct {
	queuedTo int // on the context's clock
	lead     int
	mixed    []byte
	side     []byte
}

// Start implements sound.Device.
func (s *Speaker) Start(mix io.Reader) {
	s.lead = shortestLead
	go func() {
		for ; ; time.Sleep(feedInterval) {
			if s.Live() {
				s.feed(mix)
			}
		}
	}()
}

// Live implements sound.Device.
func (*Speaker) Live() bool { return audio.Truthy() && audio.Get("state").String() == "running" }

func (s *Speaker) feed(mix io.Reader) {
	now := int(audio.Get("currentTime").Float() * sound.SampleRate)
	if s.queuedTo < now {
		s.queuedTo, s.lead = now+shortestLead/2, s.lead*3/2
	}
	s.lead = min(max(s.lead-leadDecay, shortestLead), longestLead)
	frames := now + s.lead - s.queuedTo
	if frames <= 0 {
		return
	}
	s.mixed = slices.Grow(s.mixed[:0], frames*sound.FrameBytes)[:frames*sound.FrameBytes]
	_, _ = mix.Read(s.mixed) // it never ends or fails
	source := audio.Call("createBufferSource")
	source.Set("buffer", s.buffer(frames))
	source.Call("connect", audio.Get("destination"))
	source.Call("start", float64(s.queuedTo)/sound.SampleRate)
	s.queuedTo += frames
}

// buffer returns what has been mixed as an AudioBuffer, which keeps the two sides apart.
func (s *Speaker) buffer(frames int) js.Value {
	const sides, sampleBytes = 2, sound.FrameBytes / 2
	buffer := audio.Call("createBuffer", sides, frames, sound.SampleRate)
	for side := range sides {
		s.side = s.side[:0]
		for at := side * sampleBytes; at < len(s.mixed); at += sound.FrameBytes {
			s.side = append(s.side, s.mixed[at:at+sampleBytes]...)
		}
		samples := buffer.Call("getChannelData", side)
		js.CopyBytesToJS(js.Global().Get("Uint8Array").New(samples.Get("buffer"), samples.Get("byteOffset"), len(s.side)), s.side)
	}
	return buffer
}
