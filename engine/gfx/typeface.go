package gfx

import (
	"encoding/binary"
	"image"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// typeface is a source of glyphs at one size.
type typeface interface {
	has(r rune) bool
	advance(r rune) float32
	kerning(left, right rune) float32
	// render draws a glyph and its border, with the start of its baseline at (0, 0). A blank is nil.
	render(r rune) *image.NRGBA
}

// outlineFace is a TrueType or OpenType font. Its metrics are whole pixels, rounded as FreeType
// rounds them.
type outlineFace struct {
	outlines *sfnt.Font
	buffer   sfnt.Buffer
	size     float32
	em       fixed.Int26_6 // asking for this size gets the font's own units, unrounded
	kerned   bool

	ascent, descent, height float32
	xHeight, capHeight      float32 // unrounded
}

func newOutlineFace(file []byte, size int) (*outlineFace, error) {
	outlines, err := sfnt.Parse(file)
	if err != nil {
		return nil, err
	}
	f := &outlineFace{outlines: outlines, size: float32(size), em: fixed.Int26_6(outlines.UnitsPerEm())}
	f.kerned = fontTable(file, "kern") != nil // FreeType ignores the pairs in GPOS
	metrics, err := outlines.Metrics(&f.buffer, f.em, font.HintingNone)
	if err != nil {
		return nil, err
	}
	preferTypographic(&metrics, fontTable(file, "OS/2"))
	f.ascent = -floor(-f.sixtyFourths(metrics.Ascent))
	f.descent = floor(f.sixtyFourths(-metrics.Descent))
	f.height = round(f.sixtyFourths(metrics.Height))
	f.xHeight, f.capHeight = f.top('x'), f.top('H')
	return f, nil
}

// fontTable finds a table that package sfnt does not expose. It gives nil if there is none.
func fontTable(file []byte, tag string) []byte {
	const header, entrySize = 12, 16
	count := int(binary.BigEndian.Uint16(file[4:]))
	for entry := range slices.Chunk(file[header:min(header+count*entrySize, len(file))], entrySize) {
		if len(entry) == entrySize && string(entry[:4]) == tag {
			return file[min(uint64(binary.BigEndian.Uint32(entry[8:])), uint64(len(file))):]
		}
	}
	return nil
}

// preferTypographic takes the line metrics from the OS/2 table, if the font asks for that.
func preferTypographic(metrics *font.Metrics, os2 []byte) {
	const selection, ascender, descender, lineGap, useTypoMetrics = 62, 68, 70, 72, 1 << 7
	field := func(at int) fixed.Int26_6 { return fixed.Int26_6(int16(binary.BigEndian.Uint16(os2[at:]))) }
	if len(os2) >= lineGap+2 && field(selection)&useTypoMetrics != 0 {
		metrics.Ascent, metrics.Descent = field(ascender), -field(descender)
		metrics.Height = metrics.Ascent + metrics.Descent + field(lineGap)
	}
}

// sixtyFourths is pixels, to the precision that FreeType has before it rounds.
func (f *outlineFace) sixtyFourths(units fixed.Int26_6) float32 {
	return round(f.pixels(units)*64) / 64
}

func (f *outlineFace) pixels(units fixed.Int26_6) float32 {
	return float32(units) * f.size / float32(f.em)
}

// index gives 0, the font's own "missing" glyph, for a rune that is absent or damaged.
func (f *outlineFace) index(r rune) sfnt.GlyphIndex {
	index, _ := f.outlines.GlyphIndex(&f.buffer, r)
	return index
}

func (f *outlineFace) top(r rune) float32 {
	bounds, _, _ := f.outlines.GlyphBounds(&f.buffer, f.index(r), f.em, font.HintingNone)
	return f.pixels(-bounds.Min.Y)
}

func (f *outlineFace) has(r rune) bool { return f.index(r) != 0 }

func (f *outlineFace) advance(r rune) float32 {
	units, _ := f.outlines.GlyphAdvance(&f.buffer, f.index(r), f.em, font.HintingNone)
	return round(f.sixtyFourths(units))
}

func (f *outlineFace) kerning(left, right rune) float32 {
	if !f.kerned {
		return 0
	}
	units, _ := f.outlines.Kern(&f.buffer, f.index(left), f.index(right), f.em, font.HintingNone)
	const fullSize = 25 // FreeType weakens kerning below this size
	return round(round(f.pixels(units)*64*min(f.size/fullSize, 1)) / 64)
}

// snap stretches a height above the baseline so that the tops of small and capital letters fall
// on whole pixels. It stands in for hinting, which the rasterizer lacks.
func (f *outlineFace) snap(y float32) float32 {
	if f.xHeight < 1 || f.capHeight <= f.xHeight {
		return y
	}
	small := round(f.xHeight + 0.1)
	capital := max(round(f.capHeight), small)
	switch {
	case y <= f.xHeight:
		return y * small / f.xHeight
	case y <= f.capHeight:
		return small + (y-f.xHeight)*(capital-small)/(f.capHeight-f.xHeight)
	}
	return capital + y - f.capHeight
}

func (f *outlineFace) render(r rune) *image.NRGBA {
	segments, err := f.outlines.LoadGlyph(&f.buffer, f.index(r), f.em, nil)
	if err != nil || len(segments) == 0 {
		return nil
	}
	place := func(p fixed.Point26_6) Point { return Point{f.pixels(p.X), -f.snap(f.pixels(-p.Y))} }
	extent := segments.Bounds()
	low, high := place(extent.Min), place(extent.Max)
	bounds := image.Rect(int(floor(low.X)), int(floor(low.Y)), int(floor(high.X))+1, int(floor(high.Y))+1)
	if limit := 4*int(f.size) + 4; bounds.Dx() > limit || bounds.Dy() > limit {
		return nil // only a damaged font has such a glyph
	}
	pen := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	corner := Point{float32(bounds.Min.X), float32(bounds.Min.Y)}
	for _, s := range segments {
		a, b, c := place(s.Args[0]).minus(corner), place(s.Args[1]).minus(corner), place(s.Args[2]).minus(corner)
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(a.X, a.Y)
		case sfnt.SegmentOpLineTo:
			pen.LineTo(a.X, a.Y)
		case sfnt.SegmentOpQuadTo:
			pen.QuadTo(a.X, a.Y, b.X, b.Y)
		case sfnt.SegmentOpCubeTo:
			pen.CubeTo(a.X, a.Y, b.X, b.Y, c.X, c.Y)
		}
	}
	mask := image.NewAlpha(bounds)
	pen.Draw(mask, bounds, image.Opaque, image.Point{})
	return whiteGlyph(mask)
}
