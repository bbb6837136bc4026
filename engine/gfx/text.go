package gfx

import "strings"

// Align is where lines sit between the margins.
type Align uint8

// The alignments.
const (
	AlignLeft Align = iota
	AlignCenter
	AlignRight
	AlignJustify
)

// Text is UTF-8 with its colours, and how it is wrapped.
type Text struct {
	String string
	Tints  []Tint // in order of Start

	Wrapped bool // otherwise only a newline ends a line
	Limit   float32
	Align   Align
}

// Tint multiplies the current colour, from the byte at Start to the next Tint.
type Tint struct {
	Start int
	Color Color
}

// letter is a glyph with ink, and where the pen was for it.
type letter struct {
	*glyph
	at   Point
	tint int // counts from 1; 0 is none
}

// Print draws text placed by m. If the font is damaged, it draws nothing.
func (g *Graphics) Print(f *Font, text Text, m Matrix) (err error) {
	if g.letters, _, err = g.typeset(g.letters[:0], f, text); err == nil {
		g.drawLetters(f, g.letters, text.Tints, m)
	}
	return err
}

// typesetter places the glyphs of one Text.
type typesetter struct {
	g        *Graphics
	font     *Font
	text     Text
	letters  []letter
	tint     int
	baseline float32
}

// typeset appends the letters of text, and measures it.
func (g *Graphics) typeset(letters []letter, f *Font, text Text) (_ []letter, size Point, err error) {
	t := typesetter{g: g, font: f, text: text, letters: letters}
	if f.Outlined() {
		t.baseline = f.Ascent()
	}
	if text.Wrapped {
		size, err = t.wrappedLines()
	} else {
		size, err = t.plainLines()
	}
	return t.letters, size, err
}

// plainLines rounds the step between lines, where wrappedLines rounds their sum. LÖVE does the same.
func (t *typesetter) plainLines() (size Point, err error) {
	step, start := round(t.font.Height()*t.font.LineHeight), 0
	for content := range strings.Lines(t.text.String) {
		width, err := t.line(start, strings.TrimSuffix(content, "\n"), Point{Y: size.Y}, 0)
		if err != nil {
			return size, err
		}
		if width > 0 || strings.HasSuffix(content, "\n") {
			size = Point{max(size.X, width), size.Y + step}
		}
		start += len(content)
	}
	return size, nil
}

func (t *typesetter) wrappedLines() (size Point, err error) {
	step, limit := t.font.Height()*t.font.LineHeight, max(t.text.Limit, 0)
	for next := 0; next <= len(t.text.String) && err == nil; {
		var line Line
		line, next = t.font.nextLine(t.text.String, next, limit)
		content := t.text.String[line.Start:line.End]
		x, perSpace := indent(t.text.Align, limit-line.Width, content)
		_, err = t.line(line.Start, content, Point{x, floor(size.Y)}, perSpace)
		size = Point{max(size.X, line.Width), size.Y + step}
	}
	return Point{size.X, floor(size.Y)}, err
}

// line places the content that begins at byte start of the text, and returns where the pen stops.
func (t *typesetter) line(start int, content string, at Point, perSpace float32) (float32, error) {
	var previous *glyph
	for offset, r := range content {
		if r == '\r' {
			continue
		}
		for t.tint < len(t.text.Tints) && t.text.Tints[t.tint].Start <= start+offset {
			t.tint++
		}
		current := t.font.glyph(r)
		if !current.uploaded {
			if err := t.g.addToAtlas(t.font, current); err != nil {
				return 0, err
			}
		}
		at.X += t.font.kerning(previous, current)
		if current.page != nil {
			t.letters = append(t.letters, letter{current, Point{at.X, at.Y + t.baseline}, t.tint})
		}
		at.X, previous = at.X+current.advance, current
		if r == ' ' && perSpace != 0 {
			at.X = floor(at.X + perSpace)
		}
	}
	return at.X, nil
}

// indent shares out a line's spare width: before it, or to each of its spaces.
func indent(align Align, spare float32, line string) (before, perSpace float32) {
	switch align {
	case AlignCenter:
		return floor(spare / 2), 0
	case AlignRight:
		return floor(spare), 0
	case AlignJustify:
		return 0, spare / float32(max(strings.Count(line, " "), 1))
	}
	return 0, 0
}

func (g *Graphics) drawLetters(f *Font, letters []letter, tints []Tint, m Matrix) {
	m = g.Transform.Times(m)
	x, y := m.stretch()
	color, tint := g.Color.Truncated(), 0
	var page *Texture
	for i := range letters {
		l := &letters[i]
		if l.page != page || len(g.batch.Vertices) >= maxBatchVertices {
			page, l.page.Filter = l.page, f.Filter
			pass, _ := g.texturedPass(page, f.Density()/min(x, y))
			g.begin(pass)
		}
		if l.tint != tint {
			color, tint = g.Color.times(tints[l.tint-1].Color.Clamped()).Truncated(), l.tint
		}
		g.addQuad(&m, Rect{l.at.X + l.to.X, l.at.Y + l.to.Y, l.to.W, l.to.H}, l.from, color)
	}
}
