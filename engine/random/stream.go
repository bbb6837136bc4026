// Package random gives seeded streams whose whole state is one number, so that a match can
// save them and roll them back. Saved matches depend on these sequences: they never change.
package random

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
)

// Stream is a SplitMix64 generator.
type Stream uint64

// New returns the stream that a seed gives for one purpose. Streams of different purposes are
// independent, so drawing more from one never changes another.
func New(seed, purpose string) Stream {
	sum := sha256.Sum256([]byte(seed + "\x00" + purpose))
	return Stream(binary.LittleEndian.Uint64(sum[:]))
}

// Uint64 returns the next 64 bits.
func (s *Stream) Uint64() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Float returns a number from 0 up to, but not including, 1.
func (s *Stream) Float() float64 { return float64(s.Uint64()>>11) / (1 << 53) }

// Below returns a whole number from 0 to n-1. The bias is under n in 2^64.
func (s *Stream) Below(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Shuffle puts items in a random order.
func Shuffle[T any](s *Stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
