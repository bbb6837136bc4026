package sound

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/hajimehoshi/go-mp3"
	"github.com/jfreymuth/oggvorbis"
)

// blockSamples is how much of a compressed sound is decoded at a time.
const blockSamples = 1 << 14

// Decode reads a WAV, Ogg Vorbis or MP3 file, which it tells apart by their content.
func Decode(file []byte) (*Clip, error) {
	switch {
	case len(file) >= 12 && string(file[:4]) == "RIFF" && string(file[8:12]) == "WAVE":
		return decodeWAV(file)
	case bytes.HasPrefix(file, []byte("OggS")):
		return decompress("Ogg Vorbis", openVorbis, file)
	case bytes.HasPrefix(file, []byte("ID3")), startsMP3Frame(file):
		return decompress("MP3", openMP3, file)
	}
	return nil, errors.New("not a WAV, Ogg Vorbis or MP3 file")
}

// stream is a compressed sound that is being read.
type stream struct {
	rate, channels int
	// appendBlock appends the next samples, and gives io.EOF at the end.
	appendBlock func([]int16) ([]int16, error)
}

// decompress trusts no length that the file states: the clip grows only as samples arrive.
func decompress(format string, open func([]byte) (stream, error), file []byte) (clip *Clip, err error) {
	damaged := func(cause any) error {
		return fmt.Errorf("the %s file is damaged or unsupported (%v)", format, cause)
	}
	defer func() {
		if cause := recover(); cause != nil { // the decoders index their tables with what they read
			clip, err = nil, damaged("invalid data")
		}
	}()
	s, err := open(file)
	if err != nil {
		return nil, damaged(err)
	}
	if err := CheckClip(1, s.rate, s.channels); err != nil {
		return nil, err
	}
	clip = &Clip{Rate: s.rate, Channels: s.channels}
	for err == nil && len(clip.Samples) <= maxSamples {
		clip.Samples, err = s.appendBlock(clip.Samples)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, damaged(err)
	}
	if err := CheckClip(clip.Frames(), s.rate, s.channels); err != nil {
		return nil, err
	}
	return clip, nil
}

func openVorbis(file []byte) (stream, error) {
	reader, err := oggvorbis.NewReader(bytes.NewReader(file))
	if err != nil {
		return stream{}, err
	}
	block := make([]float32, blockSamples)
	return stream{reader.SampleRate(), reader.Channels(), func(samples []int16) ([]int16, error) {
		n, err := reader.Read(block)
		for _, sample := range block[:n] {
			samples = append(samples, int16(min(math.RoundToEven(float64(sample)*-math.MinInt16), math.MaxInt16)))
		}
		return samples, err
	}}, nil
}

func openMP3(file []byte) (stream, error) {
	reader, err := mp3.NewDecoder(bytes.NewBuffer(file)) // one that can seek would be scanned twice
	if err != nil {
		return stream{}, err
	}
	if reader.SampleRate() == 22050 { // go-mp3 gets the length of these files' padded frames wrong, and makes noise
		return stream{}, errors.New("22050 Hz cannot be decoded; save it at 44100 Hz, or as Ogg Vorbis")
	}
	block, channels := make([]byte, 2*blockSamples), mp3Channels(file)
	step := 4 / channels // the decoder gives 16-bit stereo, whatever the file holds
	return stream{reader.SampleRate(), channels, func(samples []int16) ([]int16, error) {
		n, err := reader.Read(block)
		for i := 0; i < n; i += step {
			samples = append(samples, int16(le.Uint16(block[i:])))
		}
		return samples, err
	}}, nil
}

func startsMP3Frame(b []byte) bool { return len(b) >= 4 && b[0] == 0xFF && b[1] >= 0xE0 }

// mp3Channels reads the header of the first frame, which follows any ID3 tag.
func mp3Channels(file []byte) int {
	const tagHeader, monoMode = 10, 3
	if len(file) >= tagHeader && string(file[:3]) == "ID3" {
		size := 0
		for _, b := range file[6:tagHeader] {
			size = size<<7 | int(b&0x7F)
		}
		file = file[min(tagHeader+size, len(file)):]
	}
	for len(file) > 0 && !startsMP3Frame(file) {
		file = file[1:]
	}
	if len(file) > 0 && file[3]>>6 == monoMode {
		return 1
	}
	return 2
}
