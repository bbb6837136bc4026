package sound

import (
	"fmt"
	"math"
)

// The encodings that a WAV file's format chunk can name.
const (
	wavInteger    = 1
	wavFloat      = 3
	wavExtensible = 0xFFFE // the real one follows later in the chunk
)

// A program that writes to a pipe cannot know the size of the data, and claims this much or more.
const wavUnknownSize = 0x7FFF0000

type wavCodec struct {
	data            []byte
	width, channels int
	sample          func([]byte) int16
	at              int // in bytes
}

func inspectWAV(r *recording, file []byte) error {
	format, _ := wavChunk(file[12:], "fmt ")
	data, claimed := wavChunk(file[12:], "data")
	if len(format) < 16 {
		return errCutShort
	}
	encoding, channels, bits := le.Uint16(format), int(le.Uint16(format[2:])), int(le.Uint16(format[14:]))
	if encoding == wavExtensible && len(format) >= 26 {
		encoding = le.Uint16(format[24:])
	}
	sample := wavSampleReader(encoding, bits)
	if sample == nil {
		return fmt.Errorf("it has encoding %d with %d bits; save it as 16-bit PCM", encoding, bits)
	}
	r.Format = Format{Rate: int(le.Uint32(format[4:])), Channels: channels, Bits: min(bits, 16)}
	r.frames = len(data) / (bits / 8) / max(channels, 1)
	// Some programs count the headers as data.
	if data == nil || claimed > 0 && r.frames == 0 || claimed > int64(len(file)) && claimed < wavUnknownSize {
		return errCutShort
	}
	r.open = func() (codec, error) {
		return &wavCodec{data: data, width: bits / 8, channels: channels, sample: sample}, nil
	}
	return nil
}

func (c *wavCodec) seek(frame int) error {
	c.at = frame * c.channels * c.width
	return nil
}

func (c *wavCodec) read(samples []int16) (int, error) {
	for i := range samples {
		samples[i] = c.sample(c.data[c.at:])
		c.at += c.width
	}
	return len(samples), nil
}

// wavChunk finds a chunk's body. One that claims too much gets what there is.
func wavChunk(chunks []byte, id string) (body []byte, claimed int64) {
	for len(chunks) >= 8 {
		body, claimed := chunks[8:], int64(le.Uint32(chunks[4:]))
		size := int(min(claimed, int64(len(body))))
		if string(chunks[:4]) == id {
			return body[:size], claimed
		}
		chunks = body[min(size+size%2, len(body)):]
	}
	return nil, 0
}

func wavSampleReader(encoding uint16, bits int) func([]byte) int16 {
	switch {
	case encoding == wavInteger && bits == 8:
		return func(b []byte) int16 { return (int16(b[0]) - 128) << 8 }
	case encoding == wavInteger && (bits == 16 || bits == 24 || bits == 32):
		return func(b []byte) int16 { return int16(le.Uint16(b[bits/8-2:])) }
	case encoding == wavFloat && bits == 32:
		return func(b []byte) int16 { return fromFloat(float64(math.Float32frombits(le.Uint32(b)))) }
	case encoding == wavFloat && bits == 64:
		return func(b []byte) int16 { return fromFloat(math.Float64frombits(le.Uint64(b))) }
	}
	return nil
}

func fromFloat(sample float64) int16 {
	if math.IsNaN(sample) {
		return 0
	}
	return int16(min(max(sample, -1), 1) * math.MaxInt16)
}
