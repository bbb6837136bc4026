package sound

import (
	"bytes"
	"errors"
	"math"
	"math/bits"
)

const (
	vorbisPrefixSize = 7       // each header starts with its number and "vorbis"
	maxVorbisValues  = 1 << 22 // in all codebooks; encoders need a few hundred thousand
)

// checkVorbisHeaders refuses the counts that would make the decoder, which trusts them, loop or exhaust memory.
func checkVorbisHeaders(packets [][]byte) error {
	if len(packets) < 3 {
		return errCutShort
	}
	for i, packet := range packets {
		if !bytes.HasPrefix(packet, append([]byte{byte(2*i + 1)}, "vorbis"...)) {
			return errors.New("it holds something else, such as Opus or video")
		}
	}
	comments := bitReader{data: packets[1][vorbisPrefixSize:]}
	vendorSize := comments.read(32)
	comments.at += 8 * vendorSize
	if comments.read(32) > int64(len(comments.data)) {
		return errors.New("invalid comments")
	}
	setup, room := bitReader{data: packets[2][vorbisPrefixSize:]}, int64(maxVorbisValues)
	for range setup.read(8) + 1 {
		values, ok := skipCodebook(&setup, room)
		if room -= values; !ok {
			return errors.New("invalid codebook")
		}
	}
	return nil
}

// skipCodebook follows section 3.2.1 of the Vorbis I specification.
func skipCodebook(r *bitReader, room int64) (values int64, ok bool) {
	const sync, lattice, table = 0x564342, 1, 2
	pattern, dimensions, entries := r.read(24), r.read(16), r.read(24)
	if values = dimensions * entries; pattern != sync || values == 0 || values > room {
		return 0, false
	}
	used := int64(0)
	if ordered := r.read(1) == 1; ordered {
		for length := r.read(5); used < entries && length < 32; length++ {
			used += r.read(bits.Len64(uint64(entries - used)))
		}
		if used != entries {
			return 0, false
		}
	} else {
		sparse := r.read(1) == 1
		for range entries {
			if !sparse || r.read(1) == 1 {
				r.read(5)
				used++
			}
		}
	}
	if lookup := r.read(4); lookup == lattice || lookup == table {
		r.at += 2 * 32 // the least value and the step
		width, count := r.read(4)+1, values
		if lookup == lattice {
			count = int64(math.Pow(float64(entries)+0.5, 1/float64(dimensions)))
		}
		r.at += 1 + width*count
	}
	return values, used > 0 && r.at <= 8*int64(len(r.data))
}

// bitReader takes the low bit first, and gives zeros past the end.
type bitReader struct {
	data []byte
	at   int64
}

func (r *bitReader) read(count int) (value int64) {
	for i := range count {
		if r.at/8 < int64(len(r.data)) {
			value |= int64(r.data[r.at/8]>>(r.at%8)&1) << i
		}
		r.at++
	}
	return value
}
