package gfx

import (
	"slices"
	"unicode/utf8"
)

// DefaultFontSize is the size of a font when none is given.
const DefaultFontSize = 12

const (
	spacesPerTab = 4
	asciiRunes   = utf8.RuneSelf
	maxKernings  = 1 << 16 // remembered pairs, beyond those of ASCII
)

// Font is a Rasterizer and its fallbacks, with the glyphs that have been used. Its metrics are whole units.
type Font struct {
	Filter     Filtering
	LineHeight float32 // a multiple of Height
	Handle     any     // the caller's own name for it

	sources   []*Rasterizer // the font's own, then its fallbacks
	fallbacks []*Font
	ascii     [asciiRunes]*glyph
	glyphs    map[rune]*glyph // the rest
	kernings  map[[2]rune]float32
	atlas     atlas
}

type glyph struct {
	r        rune
	source   *Rasterizer
	advance  float32
	kernings *[asciiRunes]knownKerning // by the rune that follows; only ASCII has them

	uploaded bool
	page     *Texture // nil for a blank
	to, from Rect
}

type knownKerning struct {
	amount int16
	known  bool
}

// NewFont reads a TrueType or OpenType file, which must not change afterwards.
func (g *Graphics) NewFont(content []byte, size int) (*Font, error) {
	file, err := ParseFontFile("", content)
	if err != nil {
		return nil, err
	}
	z, err := file.Rasterizer(Sizing{Size: size, Density: g.ScreenDensity()})
	if err != nil {
		return nil, err
	}
	return g.FontOf(z), nil
}

// NewDefaultFont gives the font of DefaultRasterizer.
func (g *Graphics) NewDefaultFont(size int) (*Font, error) {
	z, err := DefaultRasterizer(Sizing{Size: size, Density: g.ScreenDensity()})
	if err != nil {
		return nil, err
	}
	return g.FontOf(z), nil
}

// FontOf makes a font that has z's glyphs.
func (g *Graphics) FontOf(z *Rasterizer) *Font {
	f := &Font{
		Filter: g.DefaultFilter, LineHeight: 1,
		sources: []*Rasterizer{z}, glyphs: map[rune]*glyph{}, kernings: map[[2]rune]float32{},
		atlas: atlas{side: int(min(max(14*z.Height, 128), 1024))},
	}
	f.SetFallbacks()
	g.fonts.Add(f)
	return f
}

// SetFallbacks names the fonts that supply the glyphs which this one lacks, in order. Their own fallbacks do not count.
func (f *Font) SetFallbacks(fallbacks ...*Font) {
	named := []*Rasterizer{f.sources[0]}
	for _, fallback := range fallbacks {
		named = append(named, fallback.sources[0])
	}
	f.sources, f.fallbacks = named, fallbacks
	for _, z := range named {
		if z.spare != nil {
			f.sources = append(f.sources, z.spare)
		}
	}
	clear(f.ascii[:])
	clear(f.glyphs)
	clear(f.kernings)
}

// Fallbacks is what SetFallbacks was given.
func (f *Font) Fallbacks() []*Font { return f.fallbacks }

// Uses reports whether other is f, or one of its fallbacks.
func (f *Font) Uses(other *Font) bool { return f == other || slices.Contains(f.fallbacks, other) }

// Outlined reports whether the font is TrueType or OpenType, rather than cut from pictures.
func (f *Font) Outlined() bool { return f.sources[0].Outlined }

// Density is how many of the font's pixels make one unit.
func (f *Font) Density() float32 { return f.sources[0].density }

// Height is the distance between two lines at a LineHeight of 1.
func (f *Font) Height() float32 { return f.sources[0].units(f.sources[0].Height) }

// Ascent is the distance from the top of a line to its baseline.
func (f *Font) Ascent() float32 { return f.sources[0].units(f.sources[0].Ascent) }

// Descent is how far glyphs reach below the baseline, as a negative number.
func (f *Font) Descent() float32 { return f.sources[0].units(f.sources[0].Descent) }

// Has reports whether the font or a fallback has a glyph for r.
func (f *Font) Has(r rune) bool { return f.glyph(r).source.Has(r) }

// Kerning is the adjustment to the space between two glyphs.
func (f *Font) Kerning(left, right rune) float32 { return f.kerning(f.glyph(left), f.glyph(right)) }

// kerning takes nil for the left of a line's first glyph.
func (f *Font) kerning(left, right *glyph) float32 {
	if left == nil || left.source != right.source {
		return 0
	}
	z := left.source
	if left.kernings != nil && uint32(right.r) < asciiRunes {
		k := &left.kernings[right.r]
		if !k.known {
			*k = knownKerning{int16(z.units(z.face.kerning(left.r, right.r))), true}
		}
		return float32(k.amount)
	}
	pair := [2]rune{left.r, right.r}
	amount, known := f.kernings[pair]
	if !known {
		if len(f.kernings) == maxKernings {
			clear(f.kernings)
		}
		amount = z.units(z.face.kerning(left.r, right.r))
		f.kernings[pair] = amount
	}
	return amount
}

func (f *Font) glyph(r rune) *glyph {
	if uint32(r) < asciiRunes && f.ascii[r] != nil {
		return f.ascii[r]
	}
	return f.findGlyph(r)
}

func (f *Font) findGlyph(r rune) *glyph {
	if known := f.glyphs[r]; known != nil {
		return known
	}
	made := &glyph{r: r, source: f.sources[0]}
	if r == '\t' && !made.source.Has(r) {
		made.advance, made.uploaded = made.source.units(spacesPerTab*made.source.Advance(' ')), true
	} else {
		made.source = f.sources[max(slices.IndexFunc(f.sources, func(z *Rasterizer) bool { return z.Has(r) }), 0)]
		made.advance = made.source.units(made.source.Advance(r))
	}
	if uint32(r) < asciiRunes {
		made.kernings, f.ascii[r] = new([asciiRunes]knownKerning), made
	} else {
		f.glyphs[r] = made
	}
	return made
}
