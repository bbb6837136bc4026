package sound

import (
	"math"
	"slices"
	"testing"
)

func ramp() *Clip {
	return &Clip{Samples: []int16{0, 8192, 16384, 24576}, Rate: SampleRate, Channels: 1}
}

// left reads the left channel of the next frames, in eighths.
func left(t *testing.T, m *Mixer, frames int) (eighths []int) {
	t.Helper()
	out := make([]byte, frames*FrameBytes)
	if n, err := m.Read(out); n != len(out) || err != nil {
		t.Fatalf("Read gave %d, %v", n, err)
	}
	for frame := range slices.Chunk(out, FrameBytes) {
		eighths = append(eighths, int(math.Round(8*float64(math.Float32frombits(le.Uint32(frame))))))
	}
	return eighths
}

func TestMix(t *testing.T) {
	for name, c := range map[string]struct {
		voices []Settings
		want   []int
	}{
		"ends":      {[]Settings{{1, 1, false}}, []int{0, 2, 4, 6, 0, 0}},
		"loops":     {[]Settings{{1, 1, true}}, []int{0, 2, 4, 6, 0, 2}},
		"slow":      {[]Settings{{1, 0.5, false}}, []int{0, 1, 2, 3, 4, 5}},
		"fast":      {[]Settings{{1, 3, true}}, []int{0, 6, 4, 2, 0, 6}},
		"quiet":     {[]Settings{{0.5, 1, false}}, []int{0, 1, 2, 3, 0, 0}},
		"no louder": {[]Settings{{2, 1, false}}, []int{0, 2, 4, 6, 0, 0}},
		"clips":     {[]Settings{{1, 1, false}, {1, 1, false}}, []int{0, 4, 8, 8, 0, 0}},
	} {
		m := NewMixer(Null{})
		for _, settings := range c.voices {
			voice := m.NewVoice(ramp())
			voice.Set(settings)
			voice.Play()
		}
		if got := left(t, m, len(c.want)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestSoundsEndWithoutADevice(t *testing.T) {
	m := NewMixer(Null{})
	voice := m.NewVoice(&Clip{Samples: make([]int16, 100), Rate: 100, Channels: 1})
	voice.Play()
	m.Advance(0.75)
	if voice.Play(); !voice.Playing() || voice.Position() != 75 {
		t.Errorf("at frame %v, want still playing at 75", voice.Position())
	}
	if m.Advance(0.25); voice.Playing() || voice.Position() != 0 {
		t.Errorf("at frame %v, want stopped and rewound", voice.Position())
	}
}

func wav(encoding, bits uint16, data ...byte) []byte {
	file := []byte("RIFF\x00\x00\x00\x00WAVELIST\x01\x00\x00\x00x\x00fmt \x10\x00\x00\x00")
	file = le.AppendUint32(le.AppendUint16(le.AppendUint16(file, encoding), 1), 8000)
	file = le.AppendUint16(append(file, 0, 0, 0, 0, 0, 0), bits)
	return append(append(file, "data\xff\xff\xff\xff"...), data...)
}

func TestDecodeEachDepth(t *testing.T) {
	for _, file := range [][]byte{
		wav(wavInteger, 8, 0x40), wav(wavInteger, 16, 0, 0xc0), wav(wavInteger, 24, 0, 0, 0xc0),
		wav(wavInteger, 32, 0, 0, 0, 0xc0), wav(wavFloat, 32, le.AppendUint32(nil, math.Float32bits(-0.50002))...),
	} {
		clip, err := Decode(file)
		if err != nil || clip.Rate != 8000 || !slices.Equal(clip.Samples, []int16{-16384}) {
			t.Errorf("%q: got %v, %v", file, clip, err)
		}
		for size := range len(file) {
			if _, err := Decode(file[:size]); err == nil {
				t.Errorf("%q: no error when cut to %d bytes", file, size)
			}
		}
	}
}
