package gfx

import (
	"errors"
	"fmt"
	"image"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

const maxFontSize = 1000

// Hinting is how outlines are fitted to pixels. A font's own instructions are never run.
type Hinting uint8

// The kinds of hinting.
const (
	HintNormal Hinting = iota // the tops of letters and the advances are rounded to whole pixels
	HintLight                 // the same
	HintMono                  // the same, and each pixel is solid or clear
	HintNone
)

// Sizing is how large and how sharp a FontFile's glyphs are made.
type Sizing struct {
	Size    int
	Hinting Hinting
	Density float32 // pixels to a unit
}

// outlineFace is a FontFile at one size. Its metrics are rounded as FreeType rounds them.
type outlineFace struct {
	*FontFile
	buffer             sfnt.Buffer
	size               float32 // in pixels
	hinting            Hinting
	xHeight, capHeight float32 // unrounded
}

// DefaultRasterizer gives DejaVu Sans. A Font made of it has a bitmap font for the scripts that it lacks.
func DefaultRasterizer(sizing Sizing) (*Rasterizer, error) {
	file, err := defaultFontFile()
	if err != nil {
		return nil, err
	}
	z, err := file.Rasterizer(sizing)
	if err != nil {
		return nil, err
	}
	scale := float64(sizing.Size) * float64(sizing.Density) / bitmapSize
	z.spare = &Rasterizer{face: bitmapFace{scale}, density: sizing.Density, Outlined: true}
	return z, nil
}

// Rasterizer gives the file's glyphs at one size.
func (f *FontFile) Rasterizer(sizing Sizing) (*Rasterizer, error) {
	if err := CheckDensity(sizing.Density); err != nil {
		return nil, err
	}
	size := round(float32(sizing.Size) * sizing.Density)
	if size < 1 || size > maxFontSize {
		return nil, fmt.Errorf("a font size of %.0f pixels is not possible; it must be from 1 to %d", size, maxFontSize)
	}
	face := &outlineFace{FontFile: f, size: size, hinting: sizing.Hinting}
	face.xHeight, face.capHeight = face.top('x'), face.top('H')
	height := round(face.sixtyFourths(f.metrics.Height))
	return &Rasterizer{
		Height: height, Ascent: -floor(-face.sixtyFourths(f.metrics.Ascent)), Descent: floor(face.sixtyFourths(-f.metrics.Descent)),
		LineHeight: floor(1.25 * height), MaxAdvance: round(face.sixtyFourths(f.maxAdvance)),
		GlyphCount: f.outlines.NumGlyphs(), Outlined: true,
		face: face, name: f.name, density: sizing.Density,
	}, nil
}

// sixtyFourths is pixels, to the precision that FreeType has before it rounds.
func (f *outlineFace) sixtyFourths(units fixed.Int26_6) float32 {
	return round(f.pixels(units)*64) / 64
}

func (f *outlineFace) pixels(units fixed.Int26_6) float32 {
	return float32(units) * f.size / float32(f.em)
}

// index gives 0, the font's own "missing" glyph, for a rune that is absent.
func (f *outlineFace) index(r rune) (index sfnt.GlyphIndex, err error) {
	err = f.guarded(func() (err error) {
		index, err = f.outlines.GlyphIndex(&f.buffer, r)
		return err
	})
	return index, err
}

// measure gives 0 for what is damaged. Drawing the glyph is what reports that.
func (f *outlineFace) measure(r rune, read func(sfnt.GlyphIndex) (fixed.Int26_6, error)) (units fixed.Int26_6) {
	index, err := f.index(r)
	if err != nil || f.guarded(func() (err error) { units, err = read(index); return err }) != nil {
		return 0
	}
	return units
}

func (f *outlineFace) top(r rune) float32 {
	return f.pixels(f.measure(r, func(index sfnt.GlyphIndex) (fixed.Int26_6, error) {
		bounds, _, err := f.outlines.GlyphBounds(&f.buffer, index, f.em, font.HintingNone)
		return -bounds.Min.Y, err
	}))
}

func (f *outlineFace) has(r rune) bool {
	index, err := f.index(r)
	return index != 0 || err != nil
}

func (f *outlineFace) advance(r rune) float32 {
	exact := f.sixtyFourths(f.measure(r, func(index sfnt.GlyphIndex) (fixed.Int26_6, error) {
		return f.outlines.GlyphAdvance(&f.buffer, index, f.em, font.HintingNone)
	}))
	if f.hinting == HintNone {
		return floor(exact)
	}
	return round(exact)
}

func (f *outlineFace) kerning(left, right rune) float32 {
	if !f.kerned {
		return 0
	}
	units := f.measure(left, func(first sfnt.GlyphIndex) (fixed.Int26_6, error) {
		second, err := f.index(right)
		if err != nil {
			return 0, err
		}
		return f.outlines.Kern(&f.buffer, first, second, f.em, font.HintingNone)
	})
	const fullSize = 25 // FreeType weakens kerning below this size
	return round(round(f.pixels(units)*64*min(f.size/fullSize, 1)) / 64)
}

// snap stretches a height above the baseline so that the tops of small and capital letters fall
// on whole pixels. It stands in for hinting, which the rasterizer lacks.
func (f *outlineFace) snap(y float32) float32 {
	if f.hinting == HintNone || f.xHeight < 1 || f.capHeight <= f.xHeight {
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

func (f *outlineFace) place(p fixed.Point26_6) Point {
	return Point{f.sixtyFourths(p.X), -round(64*f.snap(f.pixels(-p.Y))) / 64}
}

func (f *outlineFace) render(r rune) (*image.NRGBA, error) {
	index, err := f.index(r)
	if err != nil {
		return nil, err
	}
	var mask *image.Alpha
	err = f.guarded(func() error {
		outline, err := f.outlines.LoadGlyph(&f.buffer, index, f.em, nil)
		if err == nil {
			mask, err = f.fill(outline)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if f.hinting == HintMono {
		mask = hardened(mask)
	}
	return whitened(mask), nil
}

func (f *outlineFace) fill(outline sfnt.Segments) (*image.Alpha, error) {
	extent := outline.Bounds()
	low, high := f.place(extent.Min), f.place(extent.Max)
	corner := Point{floor(low.X), floor(low.Y)}
	const maxSquareEms = 25
	if size := high.minus(corner); size.X*size.Y > maxSquareEms*f.size*f.size || max(size.X, size.Y) > MaxTextureSize-2*glyphBorder {
		return nil, errors.New("it is far larger than the font")
	}
	mask := image.NewAlpha(image.Rect(int(corner.X), int(corner.Y), -int(floor(-high.X)), -int(floor(-high.Y))))
	if mask.Rect.Empty() {
		return mask, nil
	}
	path := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	for _, s := range outline {
		a, b, c := f.place(s.Args[0]).minus(corner), f.place(s.Args[1]).minus(corner), f.place(s.Args[2]).minus(corner)
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			path.MoveTo(a.X, a.Y)
		case sfnt.SegmentOpLineTo:
			path.LineTo(a.X, a.Y)
		case sfnt.SegmentOpQuadTo:
			path.QuadTo(a.X, a.Y, b.X, b.Y)
		case sfnt.SegmentOpCubeTo:
			path.CubeTo(a.X, a.Y, b.X, b.Y, c.X, c.Y)
		}
	}
	path.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask, nil
}

// hardened makes each pixel solid or clear. A thin stroke that lies across two pixels keeps the fuller one.
func hardened(soft *image.Alpha) *image.Alpha {
	const half = 128
	hard := image.NewAlpha(soft.Rect)
	at := func(x, y int) int { return int(soft.AlphaAt(x, y).A) }
	ridge := func(before, here, after int) bool { return here > before && here >= after && before+here+after >= half }
	for y := soft.Rect.Min.Y; y < soft.Rect.Max.Y; y++ {
		for x := soft.Rect.Min.X; x < soft.Rect.Max.X; x++ {
			if here := at(x, y); here >= half || ridge(at(x-1, y), here, at(x+1, y)) || ridge(at(x, y-1), here, at(x, y+1)) {
				hard.Pix[hard.PixOffset(x, y)] = 255
			}
		}
	}
	return hard
}
