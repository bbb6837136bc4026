package gfx

import (
	"fmt"
	"image"
)

// typeface is a source of glyphs at one size. Its lengths are whole pixels.
type typeface interface {
	has(r rune) bool
	advance(r rune) float32
	kerning(left, right rune) float32
	render(r rune) (*image.NRGBA, error)
}

// Rasterizer makes the glyphs of a Font, and needs no device. Its metrics are whole pixels.
type Rasterizer struct {
	Height, Ascent, Descent float32
	LineHeight, MaxAdvance  float32
	GlyphCount              int
	// Outlined is true of TrueType and OpenType. Their glyphs are white, and stand on the baseline
	// where the others hang from the top of the line.
	Outlined bool

	face    typeface
	name    string      // of its file
	density float32     // pixels to a unit
	spare   *Rasterizer // for the scripts that it lacks
}

// Has reports whether there is a glyph for r.
func (z *Rasterizer) Has(r rune) bool { return z.face.has(r) }

// Advance is how far a glyph moves the pen.
func (z *Rasterizer) Advance(r rune) float32 { return z.face.advance(r) }

// Render draws a glyph, with the pen at (0, 0). Its error names the font's file.
func (z *Rasterizer) Render(r rune) (*image.NRGBA, error) {
	pixels, err := z.face.render(r)
	if err != nil {
		return nil, fmt.Errorf("the font %s has a damaged or unsupported glyph for %q (%w)", z.name, r, err)
	}
	return pixels, nil
}

// units measures pixels as a Font does.
func (z *Rasterizer) units(pixels float32) float32 { return round(pixels / z.density) }

// whitened turns a mask into white, which the text's colour tints.
func whitened(mask *image.Alpha) *image.NRGBA {
	pixels := image.NewNRGBA(mask.Rect)
	for i, alpha := range mask.Pix {
		copy(pixels.Pix[4*i:], []byte{255, 255, 255, alpha})
	}
	return pixels
}
