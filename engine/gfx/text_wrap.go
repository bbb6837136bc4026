package gfx

import "unicode/utf8"

// Line is the bytes of one line of wrapped text. Its width leaves out trailing spaces.
type Line struct {
	Start, End int
	Width      float32
}

// Width measures the widest line of text.
func (f *Font) Width(text string) float32 {
	var widest, width float32
	var previous *glyph
	for _, r := range text {
		switch r {
		case '\n':
			widest, width, previous = max(widest, width), 0, nil
		case '\r':
		default:
			current := f.glyph(r)
			width += f.kerning(previous, current) + current.advance
			previous = current
		}
	}
	return max(widest, width)
}

// Wrap appends the lines of text to lines. It breaks after spaces, or where a word is too long
// for the limit, between letters.
func (f *Font) Wrap(lines []Line, text string, limit float32) []Line {
	for start := 0; start <= len(text); {
		var line Line
		line, start = f.nextLine(text, start, limit)
		lines = append(lines, line)
	}
	return lines
}

// nextLine also returns where the following line starts, which is past the end if there is none.
func (f *Font) nextLine(text string, start int, limit float32) (line Line, next int) {
	var width, inked float32 // with and without trailing spaces
	var previous *glyph
	var atLastSpace Line
	for offset, r := range text[start:] {
		i := start + offset
		switch r {
		case '\n':
			return Line{start, i, inked}, i + 1
		case '\r':
			continue
		}
		current := f.glyph(r)
		width += f.kerning(previous, current) + current.advance
		switch {
		case r == ' ':
			atLastSpace = Line{start, i + 1, inked}
		case width <= limit:
			inked = width
		case atLastSpace.End > 0:
			return atLastSpace, atLastSpace.End
		case previous != nil:
			return Line{start, i, inked}, i
		default: // a glyph wider than the limit is left out, as in LÖVE
			_, size := utf8.DecodeRuneInString(text[i:])
			return Line{start, start, 0}, i + size
		}
		previous = current
	}
	return Line{start, len(text), inked}, len(text) + 1
}
