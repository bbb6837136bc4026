// Package sound decodes sounds and mixes them for a Device.
package sound

import "fmt"

const maxSamples = 1 << 28 // about 50 minutes of stereo

// Format describes samples. In memory they have 16 bits, whatever depth they came from.
type Format struct {
	Rate     int // frames a second
	Channels int // 1 or 2
	Bits     int // 8 or 16
}

// Check refuses a format that cannot be played, or more frames of it than a Clip may hold.
func (f Format) Check(frames int) error {
	switch {
	case f.Channels != 1 && f.Channels != 2:
		return fmt.Errorf("invalid channel count %d; it must be 1 or 2", f.Channels)
	case f.Bits != 8 && f.Bits != 16:
		return fmt.Errorf("invalid bit depth %d; it must be 8 or 16", f.Bits)
	case f.Rate < 1:
		return fmt.Errorf("invalid sample rate %d", f.Rate)
	case frames < 0 || frames > maxSamples/f.Channels:
		return fmt.Errorf("invalid sample count %d; the most is %d", frames, maxSamples/f.Channels)
	}
	return nil
}

func (f Format) format() Format { return f }

// Clip is decoded sound.
type Clip struct {
	Format
	Samples []int16 // channels interleaved
}

// Frames counts the samples in one channel.
func (c *Clip) Frames() int { return len(c.Samples) / c.Channels }

func (c *Clip) fork() Track { return c }

func (c *Clip) frame(i int) stereo {
	i *= c.Channels
	return stereo{float32(c.Samples[i]) / 32768, float32(c.Samples[i+c.Channels-1]) / 32768}
}
