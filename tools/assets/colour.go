package main

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
)

// A colour has straight alpha, and channels from 0 to 1.
type colour struct{ r, g, b, a float64 }

var (
	none   = colour{}
	white  = hex(0xffffff)
	cream  = hex(0xfbf3df)
	ink    = hex(0x161a38)
	navy   = hex(0x232d66)
	blue   = hex(0x2f74d0)
	sky    = hex(0x8fd3f2)
	teal   = hex(0x12807c)
	mint   = hex(0x86e0bd)
	green  = hex(0x3aa655)
	gold   = hex(0xf5c352)
	brass  = hex(0xc48a2c)
	orange = hex(0xef7d2b)
	red    = hex(0xd9334a)
	wine   = hex(0x7e1c3d)
	pink   = hex(0xf7a1b0)
	plum   = hex(0x54297a)
	violet = hex(0x9468dc)
	brown  = hex(0x7a4526)
	skin   = hex(0xf6cfa6)
	silver = hex(0xc9d3e2)
	slate  = hex(0x66738f)
	timber = hex(0xa5602f)
	sand   = hex(0xe8c88a)
	forest = hex(0x1f6b45)
	ochre  = hex(0xd89a3a)
	rose   = hex(0xb83a78)
	coral  = hex(0xe2786c)
	lagoon = hex(0x2c9fb8)
	lime   = hex(0xa9d44f)
	steel  = hex(0x3d4666)
)

func hex(rgb int) colour {
	return colour{float64(rgb>>16) / 255, float64(rgb>>8&255) / 255, float64(rgb&255) / 255, 1}
}

func clamp(t float64) float64 { return min(1, max(0, t)) }

func (c colour) alpha(a float64) colour {
	c.a = clamp(a)
	return c
}

func (c colour) mix(other colour, t float64) colour {
	t = clamp(t)
	return colour{c.r + (other.r-c.r)*t, c.g + (other.g-c.g)*t, c.b + (other.b-c.b)*t, c.a + (other.a-c.a)*t}
}

func (c colour) dark() colour { return c.mix(ink, 0.28) }

func (c colour) light() colour { return c.mix(white, 0.4) }

// ramp runs through evenly spaced colours as t goes from 0 to 1.
func ramp(t float64, stops ...colour) colour {
	at := clamp(t) * float64(len(stops)-1)
	i := min(int(at), len(stops)-2)
	return stops[i].mix(stops[i+1], at-float64(i))
}

// paletted reduces a picture to 256 colours, which makes its PNG about a third of the size.
// It keeps adding whichever colour the palette so far serves worst.
func paletted(source *image.RGBA) *image.Paletted {
	type entry struct {
		colour          color.RGBA
		count, distance float64
		index           uint8
	}
	byColour := map[color.RGBA]*entry{}
	var entries []*entry
	for pixel := range slices.Chunk(source.Pix, 4) {
		c := color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}
		if byColour[c] == nil {
			byColour[c] = &entry{colour: c, distance: 1e9}
			entries = append(entries, byColour[c])
		}
		byColour[c].count++
	}
	square := func(a, b uint8) float64 { return (float64(a) - float64(b)) * (float64(a) - float64(b)) }
	var palette color.Palette
	for len(palette) < min(256, len(entries)) {
		c := slices.MaxFunc(entries, func(a, b *entry) int {
			return cmp.Compare(a.distance*math.Sqrt(a.count), b.distance*math.Sqrt(b.count))
		}).colour
		for _, e := range entries {
			d := square(c.R, e.colour.R) + square(c.G, e.colour.G) + square(c.B, e.colour.B) + square(c.A, e.colour.A)
			if d < e.distance {
				e.distance, e.index = d, uint8(len(palette))
			}
		}
		palette = append(palette, c)
	}
	out := image.NewPaletted(source.Rect, palette)
	for i := range out.Pix {
		pixel := source.Pix[4*i:]
		out.Pix[i] = byColour[color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}].index
	}
	return out
}
