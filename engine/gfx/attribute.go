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

// Attributes are the properties that drawing reads. Texture coordinates run from 0 to 1.
type Attributes struct{ Position, TexCoord, Color Attribute }

// override replaces the parts of v that are given with those of the vertex of that number.
func (a *Attributes) override(v *Vertex, vertex int) {
	if a.Position.given() {
		p := a.Position.at(vertex)
		v.X, v.Y = p[0], p[1]
	}
	if a.TexCoord.given() {
		t := a.TexCoord.at(vertex)
		v.U, v.V = t[0], t[1]
	}
	if a.Color.given() {
		c := a.Color.at(vertex)
		v.Color = Color{c[0], c[1], c[2], c[3]}
	}
}
