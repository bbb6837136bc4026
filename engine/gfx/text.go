package gfx

import (
	"math"
	"strings"
)

// Align is where lines sit between the margins.
type Align uint8

// The alignments.
const (
	AlignLeft Align = iota
	AlignCenter
	AlignRight
	AlignJustify
)

// NoLimit is a width at which text never wraps.
const NoLimit = math.MaxFloat32

// Text is UTF-8, with colours that multiply the current one.
type Text struct {
	String string
	Tints  []Tint // in order of Start
}

// Tint colours a Text from the byte at Start to the next Tint.
type Tint struct {
	Start int
	Color Color
}

// Line is the bytes of one line of wrapped text. Its width leaves out trailing spaces.
type Line struct {
	Start, End int
	Width      float32
}

// Width measures the widest line of text.
func (f *Font) Width(text string) float32 {
	var widest, width float32
	var previous rune
	for _, r := range text {
		switch r {
		case '\n':
			widest, width, previous = max(widest, width), 0, 0
		case '\r':
		default:
			width += f.step(previous, r)
			previous = r
		}
	}
	return max(widest, width)
}

func (f *Font) step(previous, r rune) float32 { return f.Kerning(previous, r) + f.glyph(r).advance }

// Wrap appends the lines of text to lines. It breaks after spaces, or where a word is too long
// for the limit, between letters.
func (f *Font) Wrap(lines []Line, text string, limit float32) []Line {
	for start := 0; ; {
		line, next := f.nextLine(text, start, limit)
		lines = append(lines, line)
		if next > len(text) {
			return lines
		}
		start = next
	}
}

// nextLine also returns where the following line starts, which is past the end if there is none.
func (f *Font) nextLine(text string, start int, limit float32) (line Line, next int) {
	var width, inked float32 // with and without trailing spaces
	var previous rune
	var atLastSpace Line
	for offset, r := range text[start:] {
		i := start + offset
		switch r {
		case '\n':
			return Line{start, i, inked}, i + 1
		case '\r':
			continue
		}
		width += f.step(previous, r)
		switch {
		case r == ' ':
			atLastSpace = Line{start, i + 1, inked}
		case width <= limit:
			inked = width
		case atLastSpace.End > 0:
			return atLastSpace, atLastSpace.End
		case previous != 0:
			return Line{start, i, inked}, i
		default: // a glyph wider than the limit is left out, as in LÖVE
			return Line{start, start, 0}, i + len(string(r))
		}
		previous = r
	}
	return Line{start, len(text), inked}, len(text) + 1
}

// Print draws text wrapped at limit, placed by m.
func (g *Graphics) Print(f *Font, text Text, limit float32, align Align, m Matrix) {
	m = g.Transform.Times(m)
	pass := g.pass()
	pass.Filter = f.Filter.Mag
	if x, y := m.stretch(); min(x, y) < 0.999 {
		pass.Filter = f.Filter.Min
	}
	color, tints := g.Color.Truncated(), text.Tints
	g.lines = f.Wrap(g.lines[:0], text.String, limit)
	for row, line := range g.lines {
		content := text.String[line.Start:line.End]
		x, extraSpace := indent(align, limit-line.Width, content)
		baseline := float32(row)*f.height*f.LineHeight + f.ascent
		var previous rune
		for offset, r := range content {
			for len(tints) > 0 && tints[0].Start <= line.Start+offset {
				color, tints = g.Color.times(tints[0].Color.Clamped()).Truncated(), tints[1:]
			}
			if r == '\r' {
				continue
			}
			x += f.Kerning(previous, r)
			found := g.renderedGlyph(f, r)
			if to := found.to; found.page != nil {
				pass.Source = found.page.levels[0]
				g.quad(pass, m, Rect{x + to.X, baseline + to.Y, to.W, to.H}, found.from, color)
			}
			x, previous = x+found.advance, r
			if r == ' ' {
				x = floor(x + extraSpace)
			}
		}
	}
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
