package sound

import (
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
)

// eighths makes a stereo clip, which is heard as it is, from levels in eighths. The right is the left upside down.
func eighths(rate int, levels ...int16) *Clip {
	clip := &Clip{Format: Format{Rate: rate, Channels: 2, Bits: 16}}
	for _, level := range levels {
		clip.Samples = append(clip.Samples, level<<12, -level<<12)
	}
	return clip
}

func ramp() *Clip { return eighths(SampleRate, 0, 2, 4, 6) }

func listen(m *Mixer, frames int) []stereo {
	out, heard := make([]byte, frames*FrameBytes), make([]stereo, 0, frames)
	n, _ := m.Read(out)
	for frame := range slices.Chunk(out[:n], FrameBytes) {
		heard = append(heard, stereo{math.Float32frombits(le.Uint32(frame)), math.Float32frombits(le.Uint32(frame[4:]))})
	}
	return heard
}

// expect checks that the mixer's next frames are exactly these levels, as in eighths.
func expect(t *testing.T, m *Mixer, levels ...float32) {
	t.Helper()
	var want []stereo
	for _, level := range levels {
		want = append(want, stereo{level / 8, -level / 8})
	}
	if got := listen(m, len(want)); !slices.Equal(got, want) {
		t.Errorf("heard %v, want %v", got, want)
	}
}

func play(track Track, changes ...func(*Settings)) (*Mixer, *Voice) {
	m := NewMixer(Null{})
	v := m.NewVoice(track)
	settings := v.Settings()
	for _, change := range changes {
		change(&settings)
	}
	v.Set(settings)
	v.Play()
	return m, v
}

func looping(s *Settings)              { s.Looping = true }
func pitch(p float64) func(*Settings)  { return func(s *Settings) { s.Pitch = p } }
func volume(v float64) func(*Settings) { return func(s *Settings) { s.Volume = v } }

func TestSettingsShapeTheSamples(t *testing.T) {
	type changes = []func(*Settings)
	for name, c := range map[string]struct {
		changes changes
		want    []float32
	}{
		"ends":           {nil, []float32{0, 2, 4, 6, 0, 0}},
		"loops":          {changes{looping}, []float32{0, 2, 4, 6, 0, 2}},
		"slow":           {changes{pitch(0.5)}, []float32{0, 1, 2, 3, 4, 5}},
		"fast":           {changes{pitch(3), looping}, []float32{0, 6, 4, 2, 0, 6}},
		"over the seam":  {changes{pitch(1.75), looping}, []float32{0, 3.5, 3, 2.5, 6, 1.5}},
		"quiet":          {changes{volume(0.5)}, []float32{0, 1, 2, 3, 0, 0}},
		"no louder":      {changes{volume(2)}, []float32{0, 2, 4, 6, 0, 0}},
		"volume not set": {changes{volume(math.NaN())}, []float32{0, 0, 0, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			m, _ := play(ramp(), c.changes...)
			expect(t, m, c.want...)
		})
	}
}

func TestVoicesAddUpAndClip(t *testing.T) {
	m, v := play(ramp())
	v.Clone().Play()
	expect(t, m, 0, 4, 8, 8, 0)
}

func TestListenerVolume(t *testing.T) {
	m, _ := play(ramp(), volume(0.5))
	listener := m.Listener()
	listener.Volume = 0.5
	m.SetListener(listener)
	expect(t, m, 0, 0.5, 1, 1.5)
}

func TestVolumeChangesWithoutAClick(t *testing.T) {
	m, v := play(eighths(SampleRate, 4), looping)
	expect(t, m, 4)
	settings := v.Settings()
	settings.Volume = 0
	v.Set(settings)
	for i, frame := range listen(m, 2*rampFrames) {
		if want := 0.5 * max(1-float32(i+1)/rampFrames, 0); frame[0] != want {
			t.Fatalf("frame %d is %v, want %v", i, frame[0], want)
		}
	}
}

func TestPauseSeekAndStop(t *testing.T) {
	m, v := play(ramp())
	expect(t, m, 0, 2)
	v.Pause()
	expect(t, m, 0, 0)
	v.Play()
	expect(t, m, 4)
	v.Seek(1)
	expect(t, m, 2, 4)
	v.Stop()
	expect(t, m, 0, 0)
	v.Play()
	expect(t, m, 0, 2)
}

func TestQueueHasNoGaps(t *testing.T) {
	m, v := play(Queue(ramp().Format, 2), pitch(0.5))
	if !v.Enqueue(eighths(SampleRate, 2)) || !v.Enqueue(eighths(SampleRate, 4, 6)) || v.Enqueue(ramp()) {
		t.Fatal("want room for exactly two clips")
	}
	v.Play()
	if expect(t, m, 2, 3, 4); !v.Enqueue(eighths(SampleRate, 2)) {
		t.Error("a played clip made no room")
	}
	if expect(t, m, 5, 6, 4, 2, 2, 0); v.Playing() || v.Room() != 2 {
		t.Error("want it stopped and empty")
	}
}

func TestFiltersQuietenTheirBand(t *testing.T) {
	for _, c := range []struct {
		filter      Filter
		hertz, want float64
	}{{Filter{1, 1, 0.25}, 5000, 0.25}, {Filter{1, 1, 0.25}, 100, 1}, {Filter{1, 0.25, 1}, 250, 0.25}, {Filter{0.5, 0.25, 1}, 5000, 0.5}} {
		tone := eighths(SampleRate)
		for i := range 9600 {
			tone.Samples = append(tone.Samples, int16(16384*math.Sin(2*math.Pi*c.hertz*float64(i)/SampleRate)), 0)
		}
		m, _ := play(tone, func(s *Settings) { s.Filter = c.filter })
		peak := slices.MaxFunc(listen(m, 9600)[4800:], func(a, b stereo) int { return int(1e6 * (a[0] - b[0])) })
		if got := 2 * float64(peak[0]); math.Abs(got-c.want) > 0.01 {
			t.Errorf("%v at %v Hz: gain %v, want %v", c.filter, c.hertz, got, c.want)
		}
	}
}

func TestSoundsEndWithoutADevice(t *testing.T) {
	m, v := play(eighths(100, make([]int16, 100)...))
	m.Advance(0.75)
	if v.Play(); !v.Playing() || v.Position() != 75 {
		t.Errorf("at frame %v, want still playing at 75", v.Position())
	}
	if m.Advance(0.25); v.Playing() || v.Position() != 0 {
		t.Errorf("at frame %v, want stopped and rewound", v.Position())
	}
}

func TestSleepIsCountedOnce(t *testing.T) {
	m, v := play(eighths(100, make([]int16, 100)...))
	for i, step := range []struct {
		pass          func(float64)
		seconds, want float64
	}{{m.Sleep, 0.125, 12.5}, {m.Advance, 0.25, 25}, {m.Sleep, 0.25, 50}, {m.Advance, 0.125, 50}, {m.Advance, 0.25, 75}} {
		if step.pass(step.seconds); v.Position() != step.want {
			t.Errorf("after step %d at frame %v, want %v", i, v.Position(), step.want)
		}
	}
}

func TestStreamsSoundLikeClips(t *testing.T) {
	eachFile(t, func(t *testing.T, file []byte) {
		for _, speed := range []float64{0.9, 3.7} {
			static, clip := play(decode(t, file), looping, pitch(speed))
			streamed, stream := play(Stream(open(t, file)), looping, pitch(speed))
			for _, part := range []float64{0, 0.95, 0.31, 0.6} { // the second passes the end
				clip.Seek(part * float64(clip.Frames()))
				stream.Seek(part * float64(stream.Frames()))
				want := listen(static, 12_000)
				if got := listen(streamed, len(want)); !slices.Equal(got, want) || want[5000] == (stereo{}) {
					t.Errorf("at pitch %v from %v of the way, the stream differs or is silent", speed, part)
				}
			}
			if err := streamed.Damage(); err != nil {
				t.Error(err)
			}
		}
	})
}

// fakeCodec gives a level of one eighth until it comes to the damage.
type fakeCodec struct{ at, damageAt, decoded int }

func (c *fakeCodec) seek(frame int) error {
	c.at = frame
	return nil
}

func (c *fakeCodec) read(samples []int16) (int, error) {
	if c.at >= c.damageAt {
		panic("index out of range")
	}
	c.at, c.decoded = c.at+1, c.decoded+1
	return copy(samples, eighths(SampleRate, 1).Samples), nil
}

func (c *fakeCodec) hour() Track {
	open := func() (codec, error) { return c, c.seek(0) }
	return Stream(&Decoder{Name: "hour.mp3", recording: &recording{ramp().Format, "MP3", 3600 * SampleRate, open}})
}

func TestStreamsDecodeOnlyWhatIsHeard(t *testing.T) {
	c := &fakeCodec{damageAt: math.MaxInt}
	m, v := play(c.hour())
	if v.Seek(1800 * SampleRate); c.decoded != 0 {
		t.Errorf("playing and seeking decoded %d frames", c.decoded)
	}
	if expect(t, m, 1, 1); c.decoded != blockFrames {
		t.Errorf("decoded %d frames, want one block", c.decoded)
	}
}

func TestDamageEndsAStreamAndIsReportedOnce(t *testing.T) {
	m, v := play((&fakeCodec{damageAt: 2}).hour())
	expect(t, m, 1, 1, 0, 0)
	if err := m.Damage(); err == nil || !strings.HasPrefix(err.Error(), "hour.mp3: the MP3 file is damaged") || m.Damage() != nil || v.Playing() {
		t.Errorf("got %v; want one error, and the voice stopped", err)
	}
}

func TestTakeSound(t *testing.T) {
	other := func(clip *Clip) *Voice { return NewMixer(Null{}).NewVoice(clip) }
	m, v := play(ramp(), volume(0.5), looping)
	expect(t, m, 0, 1)
	v.TakeSound(other(eighths(SampleRate/2, 0, 2, 6, 0))) // the same time is half as many frames
	expect(t, m, 1, 2, 3)
	v.TakeSound(other(eighths(SampleRate, 6, 4))) // too short
	expect(t, m, 3, 2, 3)
	v.Pause()
	v.TakeSound(other(ramp()))
	expect(t, m, 0, 0)
	v.Play()
	expect(t, m, 1, 2)
}

func TestMoveTo(t *testing.T) {
	first, v := play(ramp())
	second := NewMixer(Null{})
	expect(t, first, 0)
	v.MoveTo(second)
	expect(t, first, 0, 0)
	expect(t, second, 2)
	v.Pause()
	v.MoveTo(first)
	expect(t, first, 0)
	v.Play()
	expect(t, first, 4)
	for range maxVoices {
		second.NewVoice(ramp()).Play()
	}
	if v.MoveTo(second) || v.Playing() || v.Position() != 3 {
		t.Error("in a full mixer, want it stopped with its place kept")
	}
}

// This one is for the race detector.
func TestVoicesChangeWhileMixing(t *testing.T) {
	first, v := play(Stream(open(t, load(t, "mono-22050.ogg"))), looping)
	second, spare := NewMixer(Null{}), v.Clone()
	var mixing sync.WaitGroup
	for _, m := range []*Mixer{first, second} {
		mixing.Go(func() {
			for range 200 {
				listen(m, 16)
			}
		})
	}
	for i := range 50 {
		v.MoveTo(second)
		v.TakeSound(spare)
		v.Seek(float64(100 * i))
		v.MoveTo(first)
	}
	if mixing.Wait(); len(first.Playing()) != 1 || len(second.Active()) != 0 {
		t.Error("want the voice playing in the first mixer alone")
	}
}

func TestMonoSoundsHaveAPlace(t *testing.T) {
	at := func(position Vector) stereo {
		m, _ := play(&Clip{Format{SampleRate, 1, 16}, []int16{16384}}, func(s *Settings) { s.Position = position })
		return listen(m, 1)[0]
	}
	if near, far := at(Vector{0, 0, -1}), at(Vector{0, 0, -4}); near[0] == 0 || near[0] != near[1] || far[0] != near[0]/4 {
		t.Errorf("ahead is %v and four times as far is %v; want it even, then a quarter as loud", near, far)
	}
	if left, right := at(Vector{-1, 0, 0}), at(Vector{1, 0, 0}); left[0] <= 2*left[1] || right != (stereo{left[1], left[0]}) {
		t.Errorf("to the left is %v and to the right %v", left, right)
	}
}
