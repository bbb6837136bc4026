package sound

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// The encodings that a WAV file's format chunk can name.
const (
	wavInteger    = 1
	wavFloat      = 3
	wavExtensible = 0xFFFE // the real one follows later in the chunk
)

var le = binary.LittleEndian

// decodeWAV reads integer or float samples.
func decodeWAV(file []byte) (*Clip, error) {
	format, data := wavChunk(file[12:], "fmt "), wavChunk(file[12:], "data")
	if len(format) < 16 || len(data) == 0 {
		return nil, errors.New("the WAV file is cut short or has no samples")
	}
	encoding, channels, bits := le.Uint16(format), int(le.Uint16(format[2:])), int(le.Uint16(format[14:]))
	if encoding == wavExtensible && len(format) >= 26 {
		encoding = le.Uint16(format[24:])
	}
	read := wavSampleReader(encoding, bits)
	if read == nil {
		return nil, fmt.Errorf("WAV encoding %d with %d bits is not supported; save it as 16-bit PCM", encoding, bits)
	}
	clip, err := NewClip(len(data)/(bits/8)/max(channels, 1), int(le.Uint32(format[4:])), channels)
	if err != nil {
		return nil, err
	}
	for i := range clip.Samples {
		clip.Samples[i] = read(data[i*(bits/8):])
	}
	return clip, nil
}

// wavChunk finds a chunk's body. One that claims too much gets what there is, because a program
// that streams a file cannot know its length.
func wavChunk(chunks []byte, id string) []byte {
	for len(chunks) >= 8 {
		body := chunks[8:]
		size := int(min(uint64(le.Uint32(chunks[4:])), uint64(len(body))))
		if string(chunks[:4]) == id {
			return body[:size]
		}
		chunks = body[min(size+size%2, len(body)):]
	}
	return nil
}

func wavSampleReader(encoding uint16, bits int) func([]byte) int16 {
	switch {
	case encoding == wavInteger && bits == 8:
		return func(b []byte) int16 { return (int16(b[0]) - 128) << 8 }
	case encoding == wavInteger && (bits == 16 || bits == 24 || bits == 32):
		return func(b []byte) int16 { return int16(le.Uint16(b[bits/8-2:])) }
	case encoding == wavFloat && bits == 32:
		return func(b []byte) int16 {
			return int16(min(max(math.Float32frombits(le.Uint32(b)), -1), 1) * math.MaxInt16)
		}
	}
	return nil
}
