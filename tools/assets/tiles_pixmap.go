package main

import (
	"image"
	"image/color"
	"strings"
)

// An inkLetter names a colour of the tile game's palette. A capital is mostly the shade of its small letter.
type inkLetter = byte

const noInk inkLetter = '.'

var pixelInks = []struct {
	letter inkLetter
	rgb    uint32
}{
	{noInk, 0}, {'k', 0x3b2a33}, {'n', 0x57506b}, {'w', 0xffffff}, {'W', 0xe4e0ee}, {'x', 0xbfb7d4},
	{'c', 0xfffae6}, {'C', 0xf0e2b8}, {'f', 0xffdcb8}, {'F', 0xeeb48c}, {'e', 0xc3ccd6}, {'E', 0x7d899c},
	{'r', 0xe8454d}, {'R', 0xa82c44}, {'o', 0xf98f2e}, {'O', 0xcf5f1e}, {'y', 0xffdb4d}, {'Y', 0xe3a324},
	{'l', 0xb4ea72}, {'g', 0x58bd4a}, {'G', 0x2f8646}, {'a', 0x45d6c2}, {'A', 0x1d9596},
	{'s', 0xa9e4fb}, {'S', 0xd3f3fd}, {'b', 0x4fa6ee}, {'B', 0x2f66c0}, {'p', 0xffa3bd}, {'P', 0xe0618f},
	{'v', 0xa873e8}, {'V', 0x6a3fae}, {'t', 0xe0aa6c}, {'T', 0xb0733f}, {'u', 0x7c4a2c}, {'U', 0x5e3826},
	{'m', 0x9bd664}, {'M', 0x83c455}, {'h', 0x8fd4a8}, {'H', 0x74c378}, {'d', 0x9fb2cf}, {'D', 0x7c8fb3},
}

var pixelPalette, pixelIndex = func() (palette color.Palette, index map[inkLetter]uint8) {
	palette, index = color.Palette{color.NRGBA{}}, map[inkLetter]uint8{noInk: 0}
	for _, each := range pixelInks[1:] {
		index[each.letter] = uint8(len(palette))
		palette = append(palette, color.NRGBA{R: uint8(each.rgb >> 16), G: uint8(each.rgb >> 8), B: uint8(each.rgb), A: 255})
	}
	return palette, index
}()

// A pixmap is a piece of pixel art. Whatever is drawn outside it is cut off.
type pixmap struct {
	*image.Paletted
	w, h int
}

func newPixmap(w, h int) pixmap {
	return pixmap{image.NewPaletted(image.Rect(0, 0, w, h), pixelPalette), w, h}
}

// pixmapOf reads rows of ink letters, which white space parts.
func pixmapOf(drawing string) pixmap {
	rows, w := strings.Fields(drawing), 0
	for _, row := range rows {
		w = max(w, len(row))
	}
	p := newPixmap(w, len(rows))
	for y, row := range rows {
		for x := range len(row) {
			p.dot(row[x], x, y)
		}
	}
	return p
}

func (p pixmap) at(x, y int) inkLetter { return pixelInks[p.ColorIndexAt(x, y)].letter }

func (p pixmap) dot(letter inkLetter, x, y int) {
	index, known := pixelIndex[letter]
	if !known {
		panic("the palette has no ink " + string(rune(letter)))
	}
	p.SetColorIndex(x, y, index)
}

// paint gives each pixel the ink that choose returns, and leaves it alone for noInk.
func (p pixmap) paint(choose func(x, y int) inkLetter) pixmap {
	for y := range p.h {
		for x := range p.w {
			if letter := choose(x, y); letter != noInk {
				p.dot(letter, x, y)
			}
		}
	}
	return p
}

// box fills a rectangle, less `corner` pixels along each side of each corner.
func (p pixmap) box(letter inkLetter, left, top, w, h, corner int) {
	for y := range h {
		for x := range w {
			if min(x, w-1-x)+min(y, h-1-y) >= corner {
				p.dot(letter, left+x, top+y)
			}
		}
	}
}

func (p pixmap) disc(letter inkLetter, centreX, centreY, radius int) {
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			if x*x+y*y < radius*radius+radius {
				p.dot(letter, centreX+x, centreY+y)
			}
		}
	}
}

func (p pixmap) stamp(other pixmap, left, top int) {
	for i, index := range other.Pix {
		if index != 0 {
			p.SetColorIndex(left+i%other.w, top+i/other.w, index)
		}
	}
}

// outlined is one pixel larger on every side.
func (p pixmap) outlined() pixmap {
	larger := newPixmap(p.w+2, p.h+2)
	for _, step := range []image.Point{{1, 0}, {0, 1}, {2, 1}, {1, 2}} {
		larger.stamp(p.inked('k'), step.X, step.Y)
	}
	larger.stamp(p, 1, 1)
	return larger
}

// inked is the same shape in one ink.
func (p pixmap) inked(letter inkLetter) pixmap {
	return newPixmap(p.w, p.h).paint(func(x, y int) inkLetter {
		if p.at(x, y) == noInk {
			return noInk
		}
		return letter
	})
}

func (p pixmap) enlarged(times int) pixmap {
	return newPixmap(p.w*times, p.h*times).paint(func(x, y int) inkLetter { return p.at(x/times, y/times) })
}

// inkedBounds is the smallest rectangle that holds all the ink.
func (p pixmap) inkedBounds() (bounds image.Rectangle) {
	for y := range p.h {
		for x := range p.w {
			if p.at(x, y) != noInk {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}
