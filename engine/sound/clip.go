// Package sound decodes sounds and mixes them for a Device.
package sound

import "fmt"

const maxSamples = 1 << 28 // about 50 minutes of stereo

// Clip is decoded sound.
type Clip struct {
	Samples  []int16 // channels interleaved
	Rate     int     // frames a second
	Channels int     // 1 or 2
}

// CheckClip refuses what no clip can be.
func CheckClip(frames, rate, channels int) error {
	switch {
	case channels != 1 && channels != 2:
		return fmt.Errorf("invalid channel count %d; it must be 1 or 2", channels)
	case rate < 1:
		return fmt.Errorf("invalid sample rate %d", rate)
	case frames < 1 || frames > maxSamples/channels:
		return fmt.Errorf("invalid sample count %d; it must be from 1 to %d", frames, maxSamples/channels)
	}
	return nil
}

// NewClip makes a silent clip.
func NewClip(frames, rate, channels int) (*Clip, error) {
	if err := CheckClip(frames, rate, channels); err != nil {
		return nil, err
	}
	return &Clip{Samples: make([]int16, frames*channels), Rate: rate, Channels: channels}, nil
}

// Frames counts the samples in one channel.
func (c *Clip) Frames() int { return len(c.Samples) / c.Channels }

// Seconds is the clip's length.
func (c *Clip) Seconds() float64 { return float64(c.Frames()) / float64(c.Rate) }

// frame gives the left and right samples, from -1 to 1.
func (c *Clip) frame(i int) (left, right float32) {
	i *= c.Channels
	return float32(c.Samples[i]) / 32768, float32(c.Samples[i+c.Channels-1]) / 32768
}
