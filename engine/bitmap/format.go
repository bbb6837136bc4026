package bitmap

import "math"

// Format is how a pixel is laid out in bytes.
type Format uint8

// The formats. Those that end in F hold floating-point numbers.
const (
	RGBA8 Format = iota
	R8
	RG8
	R16
	RG16
	RGBA16
	R16F
	RG16F
	RGBA16F
	R32F
	RG32F
	RGBA32F
	RGBA4
	RGB5A1
	RGB565
	RGB10A2
	RG11B10F
)

// field is where a channel lies in a pixel, read as one little-endian number.
type field struct{ shift, bits int }

var layouts = [...]struct {
	size   int
	float  bool
	fields []field
}{
	RGBA8:    {4, false, []field{{0, 8}, {8, 8}, {16, 8}, {24, 8}}},
	R8:       {1, false, []field{{0, 8}}},
	RG8:      {2, false, []field{{0, 8}, {8, 8}}},
	R16:      {2, false, []field{{0, 16}}},
	RG16:     {4, false, []field{{0, 16}, {16, 16}}},
	RGBA16:   {8, false, []field{{0, 16}, {16, 16}, {32, 16}, {48, 16}}},
	R16F:     {2, true, []field{{0, 16}}},
	RG16F:    {4, true, []field{{0, 16}, {16, 16}}},
	RGBA16F:  {8, true, []field{{0, 16}, {16, 16}, {32, 16}, {48, 16}}},
	R32F:     {4, true, []field{{0, 32}}},
	RG32F:    {8, true, []field{{0, 32}, {32, 32}}},
	RGBA32F:  {16, true, []field{{0, 32}, {32, 32}, {64, 32}, {96, 32}}},
	RGBA4:    {2, false, []field{{12, 4}, {8, 4}, {4, 4}, {0, 4}}},
	RGB5A1:   {2, false, []field{{11, 5}, {6, 5}, {1, 5}, {0, 1}}},
	RGB565:   {2, false, []field{{11, 5}, {5, 6}, {0, 5}}},
	RGB10A2:  {4, false, []field{{0, 10}, {10, 10}, {20, 10}, {30, 2}}},
	RG11B10F: {4, true, []field{{0, 11}, {11, 11}, {22, 10}}},
}

// Size counts the bytes of a pixel.
func (f Format) Size() int { return layouts[f].size }

// Channels counts how many of red, green, blue and alpha a pixel has.
func (f Format) Channels() int { return len(layouts[f].fields) }

func (f Format) load(pixel []byte) Color {
	if f == RGBA8 {
		return Color{float64(pixel[0]) / 255, float64(pixel[1]) / 255, float64(pixel[2]) / 255, float64(pixel[3]) / 255}
	}
	c, layout := Color{3: 1}, &layouts[f]
	for i, field := range layout.fields {
		if raw := field.read(pixel); layout.float {
			c[i] = unpackFloat(raw, field.bits)
		} else {
			c[i] = float64(raw) / float64(field.greatest())
		}
	}
	return c
}

func (f Format) store(pixel []byte, c Color) {
	if f == RGBA8 {
		for i, v := range c {
			pixel[i] = uint8(scaled(v, 255) + 0.5)
		}
		return
	}
	clear(pixel)
	layout := &layouts[f]
	for i, field := range layout.fields {
		switch {
		case layout.float:
			field.add(pixel, packFloat(float32(c[i]), field.bits))
		case field.bits%8 == 0:
			field.add(pixel, uint32(scaled(c[i], field.greatest())+0.5))
		default: // LÖVE breaks ties the other way where channels share bytes
			field.add(pixel, uint32(math.RoundToEven(scaled(c[i], field.greatest()))))
		}
	}
}

func (f field) greatest() uint32 { return 1<<f.bits - 1 }

func (f field) read(pixel []byte) uint32 {
	var raw uint32
	for i := (f.shift + f.bits - 1) / 8; i >= f.shift/8; i-- {
		raw = raw<<8 | uint32(pixel[i])
	}
	return raw >> (f.shift % 8) & f.greatest()
}

// add fills a field that is zero.
func (f field) add(pixel []byte, raw uint32) {
	raw <<= f.shift % 8
	for i := f.shift / 8; raw != 0; i, raw = i+1, raw>>8 {
		pixel[i] |= byte(raw)
	}
}

// scaled maps the range 0 to 1 onto 0 to greatest, and clamps what is beyond it.
func scaled(v float64, greatest uint32) float64 {
	if v > 0 { // false for NaN
		return float64(min(v, 1) * float64(greatest)) // the conversion keeps it from being fused with a sum
	}
	return 0
}

// A half float has a sign, 5 bits of exponent and 10 of fraction. The floats of 11 and 10 bits are
// halves with no sign and a shorter fraction.
const (
	halfSign     = 0x8000
	halfInfinity = 0x7c00
	halfNaN      = 0x7e00
	halfToSingle = 0x1p112 // the difference between the two exponents' biases
)

// packFloat rounds towards zero, as LÖVE does.
func packFloat(v float32, bits int) uint32 {
	if bits == 32 {
		return math.Float32bits(v)
	}
	var half uint32
	switch size := math.Abs(float64(v)); {
	case math.IsNaN(size):
		half = halfNaN
	case size >= 0x1p16:
		half = halfInfinity
	case size < 0x1p-14:
		half = uint32(size * 0x1p24)
	default:
		half = math.Float32bits(float32(size/halfToSingle)) >> 13
	}
	switch {
	case bits == 16:
		return half | math.Float32bits(v)>>16&halfSign
	case v < 0:
		return 0
	}
	return half >> (15 - bits)
}

func unpackFloat(raw uint32, bits int) float64 {
	if bits == 32 {
		return float64(math.Float32frombits(raw))
	}
	if bits < 16 {
		raw <<= 15 - bits
	}
	single := raw&halfSign<<16 | raw&^halfSign<<13
	if raw&halfInfinity == halfInfinity {
		single |= 0xff << 23
	}
	return float64(math.Float32frombits(single)) * halfToSingle
}
