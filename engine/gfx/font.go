package gfx

import (
	"fmt"
	"image"
	"slices"

	"github.com/go-fonts/dejavu/dejavusans"
)

// DefaultFontSize is the size of a font when none is given.
const DefaultFontSize = 12

const (
	maxFontSize  = 1000
	spacesPerTab = 4
	glyphBorder  = 2 // clear pixels around a rendered glyph
)

// Font is a typeface at one size. Its metrics are whole pixels.
type Font struct {
	Filter     Filtering
	LineHeight float32 // a multiple of Height
	Handle     any     // the caller's own name for it

	height, ascent, descent float32

	faces    []typeface // the font itself, then its fallbacks
	glyphs   map[rune]*glyph
	kernings map[[2]rune]float32
	atlas    atlas
}

type glyph struct {
	face     typeface
	advance  float32
	rendered bool
	page     *Texture // nil for a blank
	to, from Rect
}

// NewFont reads a TrueType or OpenType file, which must not change afterwards.
func (g *Graphics) NewFont(file []byte, size int) (*Font, error) { return g.newFont(file, size) }

// NewDefaultFont gives DejaVu Sans, with a bitmap font for the scripts that it lacks.
func (g *Graphics) NewDefaultFont(size int) (*Font, error) {
	return g.newFont(dejavusans.TTF, size, bitmapFace{scale: float64(size) / bitmapSize})
}

func (g *Graphics) newFont(file []byte, size int, fallbacks ...typeface) (*Font, error) {
	if size < 1 || size > maxFontSize {
		return nil, fmt.Errorf("a font size of %d is not possible; it must be from 1 to %d", size, maxFontSize)
	}
	face, err := newOutlineFace(file, size)
	if err != nil {
		return nil, fmt.Errorf("not a usable TrueType or OpenType font (%w)", err)
	}
	f := g.fontOf(size, append([]typeface{face}, fallbacks...)...)
	f.height, f.ascent, f.descent = face.height, face.ascent, face.descent
	return f, nil
}

func (g *Graphics) fontOf(size int, faces ...typeface) *Font {
	f := &Font{
		Filter: g.DefaultFilter, LineHeight: 1,
		faces:    faces,
		glyphs:   map[rune]*glyph{},
		kernings: map[[2]rune]float32{},
		atlas:    atlas{side: min(max(16*size, 128), 1024)},
	}
	g.fonts.Add(f)
	return f
}

// FromImage reports whether NewImageFont made the font.
func (f *Font) FromImage() bool {
	_, ok := f.faces[0].(*imageFace)
	return ok
}

// SetFallbacks names the fonts that supply the glyphs which this one lacks, in order.
func (f *Font) SetFallbacks(fallbacks ...*Font) {
	faces := []typeface{f.faces[0]}
	for _, fallback := range fallbacks {
		faces = append(faces, fallback.faces...)
	}
	f.faces = faces
	clear(f.glyphs)
	clear(f.kernings)
}

// Height is the distance between two lines at a LineHeight of 1.
func (f *Font) Height() float32 { return f.height }

// Ascent is the distance from the top of a line to its baseline.
func (f *Font) Ascent() float32 { return f.ascent }

// Descent is how far glyphs reach below the baseline, as a negative number.
func (f *Font) Descent() float32 { return f.descent }

// Has reports whether the font or a fallback has a glyph for r.
func (f *Font) Has(r rune) bool { return f.glyph(r).face.has(r) }

// Kerning is the adjustment to the space between two glyphs.
func (f *Font) Kerning(left, right rune) float32 {
	pair := [2]rune{left, right}
	kerning, known := f.kernings[pair]
	if !known {
		if face := f.glyph(right).face; left != 0 && face == f.glyph(left).face {
			kerning = face.kerning(left, right)
		}
		f.kernings[pair] = kerning
	}
	return kerning
}

func (f *Font) glyph(r rune) *glyph {
	if known := f.glyphs[r]; known != nil {
		return known
	}
	made := &glyph{face: f.faces[0]}
	if r == '\t' && (!f.FromImage() || !made.face.has(r)) {
		made.advance, made.rendered = spacesPerTab*f.glyph(' ').advance, true
	} else {
		made.face = f.faces[max(slices.IndexFunc(f.faces, func(face typeface) bool { return face.has(r) }), 0)]
		made.advance = made.face.advance(r)
	}
	f.glyphs[r] = made
	return made
}

// renderedGlyph puts r on the device if this is its first use. Measuring alone never does.
func (g *Graphics) renderedGlyph(f *Font, r rune) *glyph {
	found := f.glyph(r)
	if found.rendered {
		return found
	}
	found.rendered = true
	pixels := found.face.render(r)
	if pixels == nil || CheckSize(pixels.Rect.Dx(), pixels.Rect.Dy()) != nil {
		return found
	}
	// The quad takes in one pixel of the border, so that filtering fades it out evenly.
	area := f.atlas.reserve(g, pixels.Rect.Size())
	found.page, found.to, found.from = f.atlas.page, rectOf(pixels.Rect.Inset(1)), rectOf(area.Inset(1))
	found.page.levels[0].Write(area, pixels.Pix)
	return found
}

// whiteGlyph fills a mask and its border with white, which the text's colour tints.
func whiteGlyph(mask *image.Alpha) *image.NRGBA {
	padded := mask.Rect.Inset(-glyphBorder)
	pixels := image.NewNRGBA(padded)
	for i := range len(pixels.Pix) / 4 {
		alpha := mask.AlphaAt(padded.Min.X+i%padded.Dx(), padded.Min.Y+i/padded.Dx()).A
		copy(pixels.Pix[4*i:], []byte{255, 255, 255, alpha})
	}
	return pixels
}

func rectOf(r image.Rectangle) Rect {
	return Rect{float32(r.Min.X), float32(r.Min.Y), float32(r.Dx()), float32(r.Dy())}
}

// atlas packs glyphs into rows, and starts a new page when one is full.
type atlas struct {
	side      int
	page      *Texture
	next      image.Point
	rowBottom int
}

func (a *atlas) reserve(g *Graphics, size image.Point) image.Rectangle {
	if a.page != nil && a.next.X+size.X > a.page.width {
		a.next = image.Pt(0, a.rowBottom)
	}
	if a.page == nil || size.X > a.page.width || a.next.Y+size.Y > a.page.height {
		*a = atlas{side: a.side, page: g.newTexture(max(a.side, size.X), max(a.side, size.Y), false)}
	}
	area := image.Rectangle{Min: a.next, Max: a.next.Add(size)}
	a.next.X, a.rowBottom = area.Max.X, max(a.rowBottom, area.Max.Y)
	return area
}
