package gfx

import (
	"encoding/binary"
	"math"
)

// Component is how one number of a vertex is stored.
type Component uint8

// The kinds of component. The first two run from 0 to 1.
const (
	Unorm8 Component = iota
	Unorm16
	Float32
)

// Size counts a component's bytes.
func (c Component) Size() int { return 1 << c }

// Load reads the component that bytes start with.
func (c Component) Load(bytes []byte) float64 {
	switch c {
	case Unorm8:
		return float64(bytes[0]) / math.MaxUint8
	case Unorm16:
		return float64(binary.LittleEndian.Uint16(bytes)) / math.MaxUint16
	}
	return float64(math.Float32frombits(binary.LittleEndian.Uint32(bytes)))
}

// Store is the reverse of Load. It rounds down, as LÖVE does.
func (c Component) Store(bytes []byte, v float64) {
	share := 0.0
	if v > 0 { // false for NaN
		share = min(v, 1)
	}
	switch c {
	case Unorm8:
		bytes[0] = uint8(share * math.MaxUint8)
	case Unorm16:
		binary.LittleEndian.PutUint16(bytes, uint16(share*math.MaxUint16))
	default:
		binary.LittleEndian.PutUint32(bytes, math.Float32bits(float32(v)))
	}
}

// Attribute is one property of each of a run of vertices. The zero value is one that they lack.
type Attribute struct {
	Bytes      []byte // from the first vertex's value on
	Stride     int    // bytes from one value to the next; zero if all share the first
	Component  Component
	Components int // up to four
}

func (a *Attribute) given() bool { return a.Components > 0 }

// at fills in what the value lacks as a GPU does.
func (a *Attribute) at(vertex int) [4]float32 {
	value, bytes := [4]float32{3: 1}, a.Bytes[vertex*a.Stride:]
	for i := range a.Components {
		value[i] = float32(a.Component.Load(bytes[i*a.Component.Size():]))
	}
	return value
}

// pair is the first two of at, and quicker for LÖVE's usual format.
func (a *Attribute) pair(vertex int) (x, y float32) {
	if a.Component != Float32 || a.Components < 2 {
		value := a.at(vertex)
		return value[0], value[1]
	}
	both := binary.LittleEndian.Uint64(a.Bytes[vertex*a.Stride:])
	return math.Float32frombits(uint32(both)), math.Float32frombits(uint32(both >> 32))
}

// color is at as a colour, and quicker for LÖVE's usual format.
func (a *Attribute) color(vertex int) Color {
	if a.Component != Unorm8 || a.Components < 4 {
		value := a.at(vertex)
		return Color{value[0], value[1], value[2], value[3]}
	}
	const full = math.MaxUint8
	b := [4]byte(a.Bytes[vertex*a.Stride:])
	return Color{float32(b[0]) / full, float32(b[1]) / full, float32(b[2]) / full, float32(b[3]) / full}
}

// Attributes are the properties that drawing reads. Texture coordinates run from 0 to 1.
type Attributes struct{ Position, TexCoord, Color Attribute }

// override replaces the parts of v that are given with those of the vertex of that number.
func (a *Attributes) override(v *Vertex, vertex int) {
	if a.Position.given() {
		v.X, v.Y = a.Position.pair(vertex)
	}
	if a.TexCoord.given() {
		v.U, v.V = a.TexCoord.pair(vertex)
	}
	if a.Color.given() {
		v.Color = a.Color.color(vertex)
	}
}
