package gfx

import (
	"image"
	"image/color"
	"unicode/utf8"
)

// sheetFace has glyphs that are parts of pictures.
type sheetFace struct {
	glyphs    map[rune]sheetGlyph
	kernings  map[[2]rune]int
	separator color.NRGBA // is drawn as clear
	missing   image.Rectangle
}

type sheetGlyph struct {
	sheet   *image.NRGBA
	area    image.Rectangle
	offset  image.Point // from the pen
	advance int
}

// ImageRasterizer cuts a sheet into the given glyphs, from left to right. The colour of its first
// pixel separates them along the top row, and is transparent elsewhere. Spacing is added to the
// width of each.
func ImageRasterizer(sheet *image.NRGBA, glyphs string, spacing int, density float32) (*Rasterizer, error) {
	if err := CheckDensity(density); err != nil {
		return nil, err
	}
	width, height := sheet.Rect.Dx(), sheet.Rect.Dy()
	face := &sheetFace{glyphs: map[rune]sheetGlyph{}, separator: sheet.NRGBAAt(0, 0), missing: image.Rect(0, 0, 0, height)}
	skip := func(x int, separators bool) int {
		for x < width && (sheet.NRGBAAt(x, 0) == face.separator) == separators {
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
		face.glyphs[r] = sheetGlyph{sheet: sheet, area: image.Rect(start, 0, end, height), advance: end - start + spacing}
	}
	return &Rasterizer{
		Height: float32(height), LineHeight: float32(height), GlyphCount: utf8.RuneCountInString(glyphs), face: face, density: density,
	}, nil
}

func (f *sheetFace) has(r rune) bool { return f.glyphs[r].sheet != nil }

func (f *sheetFace) advance(r rune) float32 { return float32(f.glyphs[r].advance) }

func (f *sheetFace) kerning(left, right rune) float32 {
	return float32(f.kernings[[2]rune{left, right}])
}

func (f *sheetFace) render(r rune) (*image.NRGBA, error) {
	found, ok := f.glyphs[r]
	if !ok {
		return image.NewNRGBA(f.missing), nil
	}
	pixels := image.NewNRGBA(image.Rectangle{Max: found.area.Size()}.Add(found.offset))
	for y := range found.area.Dy() {
		for x := range found.area.Dx() {
			if c := found.sheet.NRGBAAt(found.area.Min.X+x, found.area.Min.Y+y); c != f.separator {
				pixels.SetNRGBA(found.offset.X+x, found.offset.Y+y, c)
			}
		}
	}
	return pixels, nil
}
