package gfx

// Color has straight alpha, and components from 0 to 1.
type Color struct{ R, G, B, A float32 }

// White leaves what it tints unchanged.
var White = Color{1, 1, 1, 1}

// Clamped limits each component to the range 0 to 1.
func (c Color) Clamped() Color {
	return Color{unit(c.R), unit(c.G), unit(c.B), unit(c.A)}
}

// Truncated rounds each component down to 8 bits, as LÖVE stores a vertex's colour.
func (c Color) Truncated() Color {
	step := func(v float32) float32 { return float32(uint8(unit(v)*255)) / 255 }
	return Color{step(c.R), step(c.G), step(c.B), step(c.A)}
}

func (c Color) times(o Color) Color {
	return Color{c.R * o.R, c.G * o.G, c.B * o.B, c.A * o.A}
}

func unit(v float32) float32 {
	if v > 0 { // false for NaN
		return min(v, 1)
	}
	return 0
}

// BlendMode is how a drawn colour combines with the one beneath it.
type BlendMode uint8

// The blend modes.
const (
	BlendAlpha BlendMode = iota
	BlendAdd
	BlendSubtract
	BlendMultiply
	BlendLighten
	BlendDarken
	BlendScreen
	BlendReplace
)

// Blend is a mode, and whether drawn colours are already multiplied by their alpha.
type Blend struct {
	Mode          BlendMode
	Premultiplied bool
}

// Channels is a set of a colour's components.
type Channels uint8

// The channels.
const (
	Red Channels = 1 << iota
	Green
	Blue
	Alpha
	AllChannels = Red | Green | Blue | Alpha
)
