package gfx

import (
	"image"
	"math"
	"slices"
	"sync"

	"github.com/go-fonts/dejavu/dejavusans"
	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/draw"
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
	// render draws a glyph with the start of its baseline at (0, 0). It gives nil for a blank.
	render(r rune) *image.Alpha
}

var defaultOutlines = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(dejavusans.TTF) })

// outlineFace is a TrueType or OpenType font. Its metrics are whole pixels, rounded as FreeType
// rounds them.
type outlineFace struct {
	outlines *sfnt.Font
	buffer   sfnt.Buffer
	size     float32
	em       fixed.Int26_6 // asking for this size gets the font's own units, unrounded

	ascent, descent, height float32
	xHeight, capHeight      float32 // unrounded
}

func newOutlineFace(outlines *sfnt.Font, size int) (*outlineFace, error) {
	f := &outlineFace{outlines: outlines, size: float32(size), em: fixed.Int26_6(outlines.UnitsPerEm())}
	metrics, err := outlines.Metrics(&f.buffer, f.em, font.HintingNone)
	if err != nil {
		return nil, err
	}
	f.ascent = -floor(-f.pixels(metrics.Ascent))
	f.descent = floor(-f.pixels(metrics.Descent))
	f.height = round(f.pixels(metrics.Height))
	f.xHeight, f.capHeight = f.top('x'), f.top('H')
	return f, nil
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
	return round(round(f.pixels(units)*64) / 64)
}

func (f *outlineFace) kerning(left, right rune) float32 {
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

func (f *outlineFace) render(r rune) *image.Alpha {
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
	return mask
}

// bitmapFace is a 12-pixel font with Chinese, Japanese and Korean, scaled by a factor.
type bitmapFace struct{ scale float64 }

const bitmapSize = 12

func (f bitmapFace) scaled(length int) int { return int(math.Round(float64(length) * f.scale)) }

// cell copies a glyph at the font's own size. It is empty for a rune beyond the font's range.
func (bitmapFace) cell(r rune) *image.Alpha {
	bounds, sheet, corner, _, ok := bitmapfont.FaceSC.Glyph(fixed.Point26_6{}, r)
	cell := image.NewAlpha(bounds)
	if ok {
		draw.Draw(cell, bounds, sheet, corner, draw.Src)
	}
	return cell
}

// has looks for ink, because the font answers with a blank for the runes that it lacks.
func (f bitmapFace) has(r rune) bool {
	const ideographicSpace = '\u3000'
	return r == ideographicSpace || slices.Contains(f.cell(r).Pix, 0xff)
}

func (f bitmapFace) advance(r rune) float32 {
	advance, _ := bitmapfont.FaceSC.GlyphAdvance(r)
	return float32(f.scaled(advance.Round()))
}

func (bitmapFace) kerning(_, _ rune) float32 { return 0 }

func (f bitmapFace) render(r rune) *image.Alpha {
	cell := f.cell(r)
	to := cell.Rect
	// Enlarging to whole blocks first keeps the strokes sharp and even.
	blocks := image.NewAlpha(image.Rectangle{Max: to.Size().Mul(int(math.Ceil(f.scale)))})
	draw.NearestNeighbor.Scale(blocks, blocks.Rect, cell, to, draw.Src, nil)
	mask := image.NewAlpha(image.Rect(f.scaled(to.Min.X), f.scaled(to.Min.Y), f.scaled(to.Max.X), f.scaled(to.Max.Y)))
	draw.BiLinear.Scale(mask, mask.Rect, blocks, blocks.Rect, draw.Src, nil)
	return mask
}
