package gfx

import (
	"image"
	"image/color"
)

// imageFace is a row of pictures, one a glyph. They hang from the top of the line.
type imageFace struct {
	glyphs  map[rune]*image.NRGBA
	spacing int
}

// NewImageFont cuts a sheet into the given glyphs, from left to right. The colour of its first
// pixel separates them along the top row, and is transparent elsewhere. Spacing is added to the
// width of each.
func (g *Graphics) NewImageFont(sheet *image.NRGBA, glyphs string, spacing int) *Font {
	face := &imageFace{map[rune]*image.NRGBA{}, spacing}
	separator, width, height := sheet.NRGBAAt(0, 0), sheet.Rect.Dx(), sheet.Rect.Dy()
	skip := func(x int, separators bool) int {
		for x < width && (sheet.NRGBAAt(x, 0) == separator) == separators {
			x++
		}
		return x
	}
	end := 0
	for _, r := range glyphs {
		start := skip(end, true)
		if end = skip(start, false); start == end {
			break
		}
		face.glyphs[r] = cutOut(sheet, image.Rect(start, 0, end, height), separator)
	}
	f := g.fontOf(height, face)
	f.height = float32(height)
	return f
}

// cutOut copies an area without one colour, and with a glyph's border.
func cutOut(sheet *image.NRGBA, area image.Rectangle, without color.NRGBA) *image.NRGBA {
	pixels := image.NewNRGBA(image.Rectangle{Max: area.Size()}.Inset(-glyphBorder))
	for y := range area.Dy() {
		for x := range area.Dx() {
			if c := sheet.NRGBAAt(area.Min.X+x, area.Min.Y+y); c != without {
				pixels.SetNRGBA(x, y, c)
			}
		}
	}
	return pixels
}

func (f *imageFace) has(r rune) bool { return f.glyphs[r] != nil }

func (f *imageFace) advance(r rune) float32 {
	if !f.has(r) {
		return 0
	}
	return float32(f.glyphs[r].Rect.Inset(glyphBorder).Dx() + f.spacing)
}

func (*imageFace) kerning(_, _ rune) float32 { return 0 }

func (f *imageFace) render(r rune) *image.NRGBA { return f.glyphs[r] }
