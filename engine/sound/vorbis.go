package sound

import (
	"bytes"
	"errors"
	"math"

	"github.com/jfreymuth/oggvorbis"
)

type vorbisCodec struct {
	*oggvorbis.Reader
	floats []float32
}

func inspectVorbis(r *recording, file []byte) error {
	pages, size, err := splitOgg(file)
	if err != nil {
		return err
	}
	if err := checkVorbisHeaders(oggPackets(pages, 3)); err != nil {
		return err
	}
	file = file[:size]
	format, err := oggvorbis.GetFormat(bytes.NewReader(file))
	if err != nil {
		return err
	}
	frames := le.Uint64(pages[len(pages)-1][oggFramesAt:])
	if frames > math.MaxInt32 {
		return errors.New("invalid length")
	}
	r.Format, r.frames = Format{Rate: format.SampleRate, Channels: format.Channels, Bits: 16}, int(frames)
	r.open = func() (codec, error) {
		reader, err := oggvorbis.NewReader(bytes.NewReader(file))
		return &vorbisCodec{reader, make([]float32, 2*blockFrames)}, err
	}
	return nil
}

func (c *vorbisCodec) seek(frame int) error { return c.SetPosition(int64(frame)) }

func (c *vorbisCodec) read(samples []int16) (int, error) {
	n, err := c.Read(c.floats[:min(len(samples), len(c.floats))])
	for i, sample := range c.floats[:n] {
		samples[i] = int16(min(math.RoundToEven(float64(sample)*-math.MinInt16), math.MaxInt16))
	}
	return n, err
}
