package gfx

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/fixed"
)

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

func (f bitmapFace) render(r rune) (*image.NRGBA, error) {
	cell := f.cell(r)
	to := cell.Rect
	// Enlarging to whole blocks first keeps the strokes sharp and even.
	blocks := image.NewAlpha(image.Rectangle{Max: to.Size().Mul(int(math.Ceil(f.scale)))})
	draw.NearestNeighbor.Scale(blocks, blocks.Rect, cell, to, draw.Src, nil)
	mask := image.NewAlpha(image.Rect(f.scaled(to.Min.X), f.scaled(to.Min.Y), f.scaled(to.Max.X), f.scaled(to.Max.Y)))
	draw.BiLinear.Scale(mask, mask.Rect, blocks, blocks.Rect, draw.Src, nil)
	return whitened(mask), nil
}
