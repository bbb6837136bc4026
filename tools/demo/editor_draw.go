package main

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"regexp"
	"strings"

	"github.com/go-fonts/dejavu/dejavusansbold"
	"github.com/go-fonts/dejavu/dejavusansmono"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

const (
	columns, columnWidth, lineHeight = 48, 8, 18
	gutter, tabHeight, captionHeight = 34, 32, 54
	editorWidth                      = gutter + columns*columnWidth + 6
	baseline, codeSize, captionSize  = 13, 13.3, 16.5
)

var (
	paper, bar, currentLine = rgb(0x171426), rgb(0x0e0c19), rgb(0x2d2850)
	selection, accent       = rgb(0x5c50b0), rgb(0xffc857)
	ink, faint              = rgb(0xe4e0f5), rgb(0x6f6994)

	// Each group of token has the colour at its index in tokenColours.
	token        = regexp.MustCompile(`("[^"]*")|\b(local|return|function|if|then|end)\b|\b(\d+)\b|(\w+)(?:\(| \{| = )`)
	tokenColours = []color.RGBA{rgb(0x9be29b), rgb(0xd79bff), accent, rgb(0x8ccbff)}
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

type faces struct{ code, bold font.Face }

func loadFaces() (faces, error) {
	code, err := loadFace(dejavusansmono.TTF, codeSize)
	bold, err2 := loadFace(dejavusansbold.TTF, captionSize)
	return faces{code, bold}, errors.Join(err, err2)
}

func loadFace(file []byte, size float64) (font.Face, error) {
	parsed, err := opentype.Parse(file)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingFull})
}

func fill(frame *image.RGBA, colour color.Color, x, y, width, height int) {
	draw.Draw(frame, image.Rect(x, y, x+width, y+height), image.NewUniform(colour), image.Point{}, draw.Src)
}

func write(frame *image.RGBA, face font.Face, colour color.Color, x, y int, text string) {
	(&font.Drawer{Dst: frame, Src: image.NewUniform(colour), Face: face, Dot: fixed.P(x, y)}).DrawString(text)
}

// draw paints the pane down the left of a frame.
func (e *editor) draw(frame *image.RGBA) {
	fill(frame, paper, 0, 0, editorWidth, gameHeight)
	e.drawCode(frame)

	tab := (len(e.name) + 5) * columnWidth
	fill(frame, bar, tab, 0, editorWidth-tab, tabHeight)
	fill(frame, accent, 0, 0, tab, 2)
	write(frame, e.code, ink, 12, 21, e.name)
	if e.text != e.saved {
		write(frame, e.code, accent, tab-2*columnWidth-2, 21, "●")
	}
	fill(frame, bar, 0, gameHeight-captionHeight, editorWidth, captionHeight)
	write(frame, e.bold, accent, 14, gameHeight-captionHeight/2+6, e.caption)
}

func (e *editor) drawCode(frame *image.RGBA) {
	colours := coloursOf(e.text)
	y, offset := tabHeight+10, 0
	for number, line := range strings.Split(strings.TrimSuffix(e.text, "\n"), "\n") {
		if offset <= e.to && e.to <= offset+len(line) {
			fill(frame, currentLine, 0, y, editorWidth, lineHeight)
		}
		write(frame, e.code, faint, 6, y+baseline, fmt.Sprintf("%2d", number+1))
		column, hanging := 0, len(line)-len(strings.TrimLeft(line, " "))+2
		for word := range strings.SplitAfterSeq(line+" ", " ") { // the last space stands for the line's end
			if column+len(strings.TrimSpace(word)) > columns {
				column, y = hanging, y+lineHeight
			}
			for _, letter := range []byte(word) {
				x := gutter + column*columnWidth
				if e.from <= offset && offset < e.to {
					fill(frame, selection, x, y, columnWidth, lineHeight)
				} else if offset == e.to {
					fill(frame, ink, x, y, 2, lineHeight)
				}
				write(frame, e.code, colours[offset], x, y+baseline, string(letter))
				column, offset = column+1, offset+1
			}
		}
		y += lineHeight
	}
}

// coloursOf returns the colour of each byte of Lua source, and of the end.
func coloursOf(source string) []color.RGBA {
	colours := make([]color.RGBA, len(source)+1)
	for i := range colours {
		colours[i] = ink
	}
	for _, found := range token.FindAllStringSubmatchIndex(source, -1) {
		for group, colour := range tokenColours {
			for i := found[2*group+2]; i < found[2*group+3]; i++ {
				colours[i] = colour
			}
		}
	}
	return colours
}
