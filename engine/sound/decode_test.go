package sound

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// sweep is the signal of testdata/encode.sh. No two parts of it are alike, so a shift in time shows.
func sweep(f Format) (samples []int16) {
	for i := range 2 * f.Rate * f.Channels {
		t, channel := float64(i/f.Channels)/float64(f.Rate), float64(i%f.Channels+1)
		samples = append(samples, int16(math.Round(12000*math.Sin(2*math.Pi*channel*(200+300*t)*t))))
	}
	return samples
}

func wav(encoding uint16, f Format, data ...byte) []byte {
	file := []byte("RIFF\x00\x00\x00\x00WAVELIST\x01\x00\x00\x00x\x00fmt \x10\x00\x00\x00")
	file = le.AppendUint32(le.AppendUint16(le.AppendUint16(file, encoding), uint16(f.Channels)), uint32(f.Rate))
	file = le.AppendUint16(append(file, 0, 0, 0, 0, 0, 0), uint16(f.Bits))
	return append(le.AppendUint32(append(file, "data"...), uint32(len(data))), data...)
}

var files = map[string]Format{
	"stereo-44100.ogg": {44100, 2, 16}, "mono-22050.ogg": {22050, 1, 16}, "stereo-16000.wav": {16000, 2, 16},
	"stereo-44100.mp3": {44100, 2, 16}, "stereo-22050.mp3": {22050, 2, 16}, "mono-22050.mp3": {22050, 1, 16}, "mono-11025.mp3": {11025, 1, 16},
}

func load(t testing.TB, name string) (file []byte) {
	t.Helper()
	if strings.HasSuffix(name, ".wav") {
		for _, sample := range sweep(files[name]) {
			file = le.AppendUint16(file, uint16(sample))
		}
		return wav(wavInteger, files[name], file...)
	}
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func eachFile(t *testing.T, test func(t *testing.T, file []byte)) {
	for name := range files {
		t.Run(name, func(t *testing.T) { test(t, load(t, name)) })
	}
}

func open(t testing.TB, file []byte) *Decoder {
	t.Helper()
	d, err := Open(file)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func decode(t testing.TB, file []byte) *Clip {
	t.Helper()
	clip, err := Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return clip
}

// The length is exact, so that a loop has no gap.
func TestFilesDecodeToWhatWasEncoded(t *testing.T) {
	for name, format := range files {
		clip, want := decode(t, load(t, name)), sweep(format)
		if clip.Format != format || len(clip.Samples) != len(want) {
			t.Errorf("%s: got %v and %d samples, want %v and %d", name, clip.Format, len(clip.Samples), format, len(want))
			continue
		}
		var signal, noise float64
		for i, sample := range want {
			signal += math.Pow(float64(sample), 2)
			noise += math.Pow(float64(sample)-float64(clip.Samples[i]), 2)
		}
		if decibels := 10 * math.Log10(signal/noise); decibels < 24 {
			t.Errorf("%s: the noise is only %.1f dB down", name, decibels)
		}
	}
}

func TestSeekingIsExact(t *testing.T) {
	eachFile(t, func(t *testing.T, file []byte) {
		clip, d, random := decode(t, file), open(t, file), rand.New(rand.NewPCG(1, 2))
		for _, frame := range append(random.Perm(clip.Frames())[:20], 0, 1, clip.Frames()-1, clip.Frames()) {
			d.Seek(frame)
			got, want := make([]int16, 600), clip.Samples[frame*d.Channels:]
			if n, err := d.Read(got); err != nil || !slices.Equal(got[:n], want[:min(len(want), len(got))]) {
				t.Errorf("wrong samples at frame %d (%v)", frame, err)
			}
		}
	})
}

func TestDecodeEachDepth(t *testing.T) {
	mono := func(bits int) Format { return Format{8000, 1, bits} }
	for _, file := range [][]byte{
		wav(wavInteger, mono(8), 0x40), wav(wavInteger, mono(16), 0, 0xc0), wav(wavInteger, mono(24), 0, 0, 0xc0),
		wav(wavInteger, mono(32), 0, 0, 0, 0xc0), wav(wavFloat, mono(32), le.AppendUint32(nil, math.Float32bits(-0.50002))...),
		bytes.Replace(wav(wavInteger, mono(8), 0x40), []byte("data\x01\x00\x00\x00"), []byte("data\xff\xff\xff\xff"), 1),
	} {
		if clip := decode(t, file); clip.Rate != 8000 || !slices.Equal(clip.Samples, []int16{-16384}) {
			t.Errorf("%q: got %v", file, clip)
		}
		for size := range len(file) {
			if _, err := Decode(file[:size]); err == nil {
				t.Errorf("%q: no error when cut to %d bytes", file, size)
			}
		}
	}
}

func TestTruncatedFilesDoNotOpen(t *testing.T) {
	eachFile(t, func(t *testing.T, file []byte) {
		for _, size := range rand.New(rand.NewPCG(1, 2)).Perm(len(file) * 3 / 4)[:100] {
			if _, err := Open(file[:size]); err == nil {
				t.Errorf("no error when cut to %d of %d bytes", size, len(file))
			}
		}
	})
}

// WAV and MP3 have no checksum of their samples, so damage may be just another sound.
func TestCorruptFilesFailAlikeStaticOrStreamed(t *testing.T) {
	eachFile(t, func(t *testing.T, whole []byte) {
		random := rand.New(rand.NewPCG(1, 2))
		for i := range 16 {
			file := slices.Clone(whole)
			at := random.IntN([]int{100, len(file)}[min(i%4, 1)])
			for j := at; j < min(at+1+i*i, len(file)); j++ {
				file[j] ^= byte(1 + random.IntN(255))
			}
			d, err := Open(file)
			if err != nil {
				continue
			} else if bytes.HasPrefix(file, []byte(oggMagic)) {
				t.Errorf("damage at byte %d went unseen", at)
			}
			_, err = Decode(file)
			m, v := play(Stream(d), pitch(maxSpeed/float64(d.Rate)))
			listen(m, d.Frames()/(maxSpeed/SampleRate)+2)
			if damage := m.Damage(); v.Playing() || (damage == nil) != (err == nil) {
				t.Errorf("damage at byte %d: static gave %v, streamed %v; playing is %v", at, err, damage, v.Playing())
			}
		}
	})
}

func TestVorbisCountsAreChecked(t *testing.T) {
	for _, c := range []struct {
		after, count, want string
		skip               int
	}{
		{"\x03vorbis", "\x00\x00\x00\x00\xff\xff\xff\xff", "invalid comments", 0},
		{"\x05vorbis", "\xff\xff\xff\xff\xff", "invalid codebook", 4},
		{"\x05vorbis", "\x00\x00", "invalid codebook", 4},
	} {
		file := load(t, "mono-22050.ogg")
		pages, _, _ := splitOgg(file)
		copy(file[bytes.Index(file, []byte(c.after))+len(c.after)+c.skip:], c.count)
		le.PutUint32(pages[1][oggChecksumAt:], pages[1].checksum(make([]byte, len(file))))
		if _, err := Open(file); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%q after %q: got %v, want %s", c.count, c.after, err, c.want)
		}
	}
}

func TestCacheDecodesOnceWhileTheClipIsHeld(t *testing.T) {
	var cache Cache
	decodings := 0
	get := func(file string) *Clip { return cache.Clip([]byte(file), func() *Clip { decodings++; return ramp() }) }
	held := get("a")
	if runtime.GC(); get("a") != held || get("b") == held || decodings != 2 {
		t.Errorf("decoded %d times, want each file once", decodings)
	}
	runtime.GC()
	if get("c"); len(cache.clips) != 2 {
		t.Errorf("%d clips are remembered, want the held one and the new one", len(cache.clips))
	}
	runtime.KeepAlive(held)
}

func BenchmarkLoad(b *testing.B) {
	for _, name := range []string{"stereo-44100.ogg", "stereo-44100.mp3"} {
		var cache Cache
		file := load(b, name)
		held := decode(b, file)
		for way, work := range map[string]func(){
			"static": func() { decode(b, file) },
			"stream": func() { Stream(open(b, file)) },
			"cached": func() { cache.Clip(file, func() *Clip { return held }) },
		} {
			b.Run(name+"/"+way, func(b *testing.B) {
				for b.Loop() {
					work()
				}
			})
		}
	}
}
