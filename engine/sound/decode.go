package sound

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

var (
	le = binary.LittleEndian

	errCutShort = errors.New("it is cut short")
)

// recording is what is known of a file without decoding it. It never changes, so decoders share it.
type recording struct {
	Format
	kind   string
	frames int
	open   func() (codec, error)
}

// codec is a place in a file. It may panic on a damaged one, and is not used after it fails.
type codec interface {
	// seek moves to a frame that the file has.
	seek(frame int) error
	// read gives at least one frame, or fails. It is never asked for more than the file has.
	read(samples []int16) (int, error)
}

// Decoder reads a sound file a piece at a time. It is not safe for concurrent use.
type Decoder struct {
	Name string // of the file, for Mixer.Damage

	*recording
	codec    codec // nil until it is needed
	codecAt  int
	position int
}

// Open starts to read a WAV, Ogg Vorbis or MP3 file, which it tells apart by their content.
// The file must not change afterwards.
func Open(file []byte) (*Decoder, error) {
	d := &Decoder{recording: &recording{}}
	var inspect func(*recording, []byte) error
	switch {
	case len(file) >= 12 && string(file[:4]) == "RIFF" && string(file[8:12]) == "WAVE":
		d.kind, inspect = "WAV", inspectWAV
	case bytes.HasPrefix(file, []byte(oggMagic)):
		d.kind, inspect = "Ogg Vorbis", inspectVorbis
	case looksLikeMP3(file):
		d.kind, inspect = "MP3", inspectMP3
	default:
		return nil, errors.New("not a WAV, Ogg Vorbis or MP3 file")
	}
	if err := d.guard(func() error { return inspect(d.recording, file) }); err != nil {
		return nil, err
	}
	if err := d.Check(0); err != nil {
		return nil, err
	}
	if _, err := d.Read(make([]int16, d.Channels)); err != nil {
		return nil, err
	}
	d.Seek(0)
	return d, nil
}

// Decode reads a whole file.
func Decode(file []byte) (*Clip, error) {
	d, err := Open(file)
	if err != nil {
		return nil, err
	}
	return d.ReadClip(d.frames, func(int) {})
}

// guard names the format in an error, and makes one of a panic: the codecs index their tables with what they read.
func (r *recording) guard(work func() error) (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("invalid data")
		}
		if err != nil {
			err = fmt.Errorf("the %s file is damaged or unsupported (%w)", r.kind, err)
		}
	}()
	return work()
}

// Frames is the length that the file states.
func (d *Decoder) Frames() int { return d.frames }

// Remaining counts the frames that are yet to be read.
func (d *Decoder) Remaining() int { return d.frames - d.position }

// Clone returns a decoder at the start of the same file.
func (d *Decoder) Clone() *Decoder { return &Decoder{Name: d.Name, recording: d.recording} }

// Seek moves to a frame, or to the nearer end if there is no such frame.
func (d *Decoder) Seek(frame int) { d.position = min(max(frame, 0), d.frames) }

// Read fills samples with whole frames and counts the samples. It falls short only at the end of the sound,
// or with an error, after which the decoder is at the end.
func (d *Decoder) Read(samples []int16) (n int, err error) {
	samples = samples[:min(len(samples)/d.Channels, d.Remaining())*d.Channels]
	if len(samples) == 0 {
		return 0, nil
	}
	err = d.guard(func() error {
		err := d.placeCodec()
		for err == nil && n < len(samples) {
			var more int
			more, err = d.codec.read(samples[n:])
			n += more
		}
		return err
	})
	d.position += n / d.Channels
	d.codecAt = d.position
	if err != nil {
		d.codec = nil
		if n < len(samples) {
			d.position = d.frames
		}
	}
	if errors.Is(err, io.EOF) { // a file may end properly before its stated length
		err = nil
	}
	return n, err
}

func (d *Decoder) placeCodec() (err error) {
	if d.codec == nil {
		if d.codec, err = d.open(); err != nil {
			return err
		}
		d.codecAt = 0
	}
	if d.codecAt == d.position {
		return nil
	}
	return d.codec.seek(d.position)
}

// ReadClip reads up to so many frames. Before each short piece of the work it calls spend with the number
// of samples in it; to interrupt the work, spend may panic.
func (d *Decoder) ReadClip(frames int, spend func(samples int)) (*Clip, error) {
	frames = min(frames, d.Remaining())
	if err := d.Check(frames); err != nil {
		return nil, err
	}
	samples, filled := make([]int16, frames*d.Channels), 0
	for filled < len(samples) && d.Remaining() > 0 {
		piece := samples[filled:min(filled+blockFrames*d.Channels, len(samples))]
		spend(len(piece))
		n, err := d.Read(piece)
		if err != nil {
			return nil, err
		}
		filled += n
	}
	return &Clip{d.Format, samples[:filled]}, nil
}
