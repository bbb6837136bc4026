// Package hud is the host's own interface, drawn over engine/gfx so that it works whatever state a game's Lua is in:
// the palette and Painter of notices and the error screen, and the Dock that the workbench lives in.
package hud

import (
	"strings"

	"github.com/go-fonts/dejavu/dejavusans"
	"github.com/go-fonts/dejavu/dejavusansbold"
	"github.com/go-fonts/dejavu/dejavusansmono"

	"hotdeck/engine/gfx"
	"hotdeck/engine/report"
)

// The palette.
var (
	PanelColor  = rgb(0x1b1e27)
	WellColor   = rgb(0x0e1015)
	ButtonColor = rgb(0x343a4a)
	HoverColor  = rgb(0x4a5268)
	TitleColor  = rgb(0xffffff)
	TextColor   = rgb(0xd0d5e0)
	FaintColor  = rgb(0x959db0)
	CodeColor   = rgb(0xffd98a)
	AccentColor = rgb(0x6cb6ff)
	GoodColor   = rgb(0x4cd08a)
	WarnColor   = rgb(0xf5b942)
	BadColor    = rgb(0xff6b6b)
)

// longestText is in bytes. More would never fit.
const longestText = 4000

func rgb(hex uint32) gfx.Color {
	return gfx.Color{R: float32(hex>>16) / 255, G: float32(hex>>8&0xff) / 255, B: float32(hex&0xff) / 255, A: 1}
}

func faded(color gfx.Color, opacity float32) gfx.Color {
	color.A *= opacity
	return color
}

// Painter draws the host's own text and panels.
type Painter struct {
	*gfx.Graphics
	Heading, Title, Body, Small, Code *gfx.Font
	Opacity                           float32
}

// NewPainter must be called in the default graphics state, which new fonts inherit from.
func NewPainter(graphics *gfx.Graphics) *Painter {
	load := func(file []byte, size int) *gfx.Font {
		font, err := graphics.NewFont(file, size)
		fallback, fallbackErr := graphics.NewDefaultFont(size)
		if err != nil || fallbackErr != nil {
			panic("hud: a built-in font is damaged")
		}
		font.SetFallbacks(fallback)
		font.LineHeight = (font.Height() + 3) / font.Height()
		return font
	}
	return &Painter{
		Graphics: graphics, Opacity: 1,
		Heading: load(dejavusansbold.TTF, 20), Title: load(dejavusansbold.TTF, 14),
		Body: load(dejavusans.TTF, 14), Small: load(dejavusans.TTF, 12), Code: load(dejavusansmono.TTF, 13),
	}
}

// Paragraph is text that has been wrapped.
type Paragraph struct {
	Font          *gfx.Font
	Color         gfx.Color
	Text          string
	Rows          int
	Width, Height float32
	Inset         float32 // around code, which lies in a well
}

// Wrap fits text to a width, and cuts it short after maxRows.
func Wrap(font *gfx.Font, color gfx.Color, text string, width float32, maxRows int) Paragraph {
	text = printable(text)
	var rows []string
	lines, cut := breakLines(font, text, width, maxRows)
	for _, line := range lines {
		rows = append(rows, text[line.Start:line.End])
	}
	if cut {
		rows[len(rows)-1] += ellipsis
	}
	text = strings.Join(rows, "\n")
	height := float32(len(rows)-1)*font.Height()*font.LineHeight + font.Height()
	return Paragraph{Font: font, Color: color, Text: text, Rows: len(rows), Width: font.Width(text), Height: height}
}

const ellipsis = "…"

func printable(text string) string { return report.Printable(text[:min(len(text), longestText)]) }

// breakLines wraps text to at most so many lines. If it had to cut the last, that leaves room for an ellipsis.
func breakLines(font *gfx.Font, text string, width float32, most int) (lines []gfx.Line, cut bool) {
	if lines = font.Wrap(nil, text, max(width, 1)); len(lines) <= most {
		return lines, false
	}
	last, room := &lines[most-1], width-font.Width(ellipsis)
	rest, _, _ := strings.Cut(text[last.Start:], "\n")
	for i, char := range rest {
		if room -= font.Width(string(char)); room < 0 {
			rest = rest[:i]
			break
		}
	}
	rest = strings.TrimRight(rest, " ")
	last.End, last.Width = last.Start+len(rest), font.Width(rest)
	return lines[:most], true
}

// Ink sets the colour of what is drawn next.
func (p *Painter) Ink(color gfx.Color) { p.Color = faded(color, p.Opacity) }

// Fill fills a rectangle.
func (p *Painter) Fill(area gfx.Rect, color gfx.Color) {
	p.Ink(color)
	p.Rectangle(gfx.Fill, area, gfx.Point{}, 0)
}

// Box fills a rounded rectangle. Its outline, in the colour edge, smooths the corners.
func (p *Painter) Box(area gfx.Rect, radius float32, fill, edge gfx.Color) {
	corner := gfx.Point{X: radius, Y: radius}
	p.Ink(fill)
	p.Rectangle(gfx.Fill, area, corner, 32)
	p.Ink(edge)
	p.Rectangle(gfx.Outline, area.Grown(-0.5), corner, 32)
}

// Say draws text on whole pixels.
func (p *Painter) Say(font *gfx.Font, color gfx.Color, text string, x, y float32) {
	p.Ink(color)
	_ = p.Print(font, gfx.Text{String: text}, gfx.Translation(float32(int(x)), float32(int(y)))) // only a damaged font fails
}
