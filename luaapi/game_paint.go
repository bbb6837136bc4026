package luaapi

import (
	"strings"

	"github.com/go-fonts/dejavu/dejavusans"
	"github.com/go-fonts/dejavu/dejavusansbold"
	"github.com/go-fonts/dejavu/dejavusansmono"

	"hotdeck/engine/gfx"
	"hotdeck/engine/report"
)

// Sizes in pixels.
const (
	panelMargin  = 12
	panelPadding = 12
	panelRadius  = 8
	badgeSize    = 18
	textIndent   = panelPadding + badgeSize + 10
	rowGap       = 6
	codePadding  = 6
	buttonHeight = 26
	toastWidth   = 400
	bannerWidth  = 900
)

const (
	fadeSeconds  = 0.3
	maxTitleRows = 2
	maxBodyRows  = 7
)

var (
	panelColor  = rgb(0x1b1e27)
	wellColor   = rgb(0x0e1015)
	buttonColor = rgb(0x343a4a)
	hoverColor  = rgb(0x4a5268)
	titleColor  = rgb(0xffffff)
	textColor   = rgb(0xd0d5e0)
	faintColor  = rgb(0x959db0)
	codeColor   = rgb(0xffd98a)
	levelColors = [...]gfx.Color{Info: rgb(0x4cd08a), Warning: rgb(0xf5b942), Error: rgb(0xff6b6b)}
)

func rgb(hex uint32) gfx.Color {
	return gfx.Color{R: float32(hex>>16) / 255, G: float32(hex>>8&0xff) / 255, B: float32(hex&0xff) / 255, A: 1}
}

// painter draws the host's own text and panels.
type painter struct {
	*gfx.Graphics
	heading, title, body, code *gfx.Font
	opacity                    float32
}

// newPainter must be called in the default graphics state, which new fonts inherit from.
func newPainter(graphics *gfx.Graphics) *painter {
	load := func(file []byte, size int) *gfx.Font {
		font, err := graphics.NewFont(file, size)
		fallback, fallbackErr := graphics.NewDefaultFont(size)
		if err != nil || fallbackErr != nil {
			panic("luaapi: a built-in font is damaged")
		}
		font.SetFallbacks(fallback)
		font.LineHeight = (font.Height() + 3) / font.Height()
		return font
	}
	return &painter{
		Graphics: graphics, opacity: 1,
		heading: load(dejavusansbold.TTF, 20), title: load(dejavusansbold.TTF, 14),
		body: load(dejavusans.TTF, 14), code: load(dejavusansmono.TTF, 13),
	}
}

// paragraph is text that has been wrapped.
type paragraph struct {
	font          *gfx.Font
	color         gfx.Color
	text          string
	rows          int
	width, height float32
	inset         float32 // around code, which lies in a well
}

// wrap fits text to a width, and cuts it short after maxRows.
func wrap(font *gfx.Font, color gfx.Color, text string, width float32, maxRows int) paragraph {
	const longest = 4000 // bytes; more would never fit
	text = report.Printable(text[:min(len(text), longest)])
	lines := font.Wrap(nil, text, max(width, 1))
	rows := make([]string, min(len(lines), maxRows))
	for i := range rows {
		rows[i] = text[lines[i].Start:lines[i].End]
	}
	if last := len(rows) - 1; len(lines) > maxRows {
		kept := font.Wrap(nil, rows[last], max(width-font.Width("…"), 1))[0]
		rows[last] = strings.TrimRight(rows[last][:kept.End], " ") + "…"
	}
	text = strings.Join(rows, "\n")
	height := float32(len(rows)-1)*font.Height()*font.LineHeight + font.Height()
	return paragraph{font: font, color: color, text: text, rows: len(rows), width: font.Width(text), height: height}
}

func (p *painter) wrapLine(line NoticeLine, width float32, maxRows int) paragraph {
	if !line.Code {
		return wrap(p.body, textColor, line.Text, width, maxRows)
	}
	code := wrap(p.code, codeColor, line.Text, width-2*codePadding, maxRows)
	code.inset, code.width, code.height = codePadding, code.width+2*codePadding, code.height+2*codePadding
	return code
}

func (p *painter) ink(color gfx.Color) {
	p.Color = color
	p.Color.A *= p.opacity
}

// box fills a rounded rectangle. Its outline, in the colour edge, smooths the corners.
func (p *painter) box(area gfx.Rect, radius float32, fill, edge gfx.Color) {
	corner := gfx.Point{X: radius, Y: radius}
	p.ink(fill)
	p.Rectangle(gfx.Fill, area, corner, 32)
	p.ink(edge)
	p.Rectangle(gfx.Outline, area.Grown(-0.5), corner, 32)
}

func (p *painter) write(font *gfx.Font, color gfx.Color, text string, x, y float32) {
	p.ink(color)
	_ = p.Print(font, gfx.Text{String: text}, gfx.Translation(float32(int(x)), float32(int(y)))) // only a damaged font fails
}

// column draws paragraphs one below another, and returns where the next would go.
func (p *painter) column(paragraphs []paragraph, x, y, width float32) float32 {
	for _, part := range paragraphs {
		if part.inset > 0 {
			p.box(gfx.Rect{X: x, Y: y, W: width, H: part.height}, 4, wellColor, wellColor)
		}
		p.write(part.font, part.color, part.text, x+part.inset, y+part.inset)
		y += part.height + rowGap
	}
	return y
}

func (p *painter) badge(level Level, x, y float32) {
	p.box(gfx.Rect{X: x, Y: y, W: badgeSize, H: badgeSize}, badgeSize/2, levelColors[level], levelColors[level])
	if level != Info {
		p.write(p.title, panelColor, "!", x+(badgeSize-p.title.Width("!"))/2, y+1)
		return
	}
	p.ink(panelColor)
	p.LineWidth = 2
	p.Line([]gfx.Point{{X: x + 5, Y: y + 9.5}, {X: x + 8, Y: y + 12.5}, {X: x + 13, Y: y + 6}})
	p.LineWidth = 1
}

// notices stacks banners down from the top, and toasts up from the bottom right corner.
func (p *painter) notices(panels []*noticePanel, pointer gfx.Point, now float64) {
	screen := p.Screen().Whole().Rect
	top, bottom := float32(panelMargin), screen.H-panelMargin
	for _, panel := range panels {
		widest := float32(toastWidth)
		if panel.Level == Error {
			widest = bannerWidth
		}
		widest = min(widest, screen.W-2*panelMargin)
		paragraphs := p.layOut(panel, widest)
		if area := &panel.area; panel.Level == Error {
			area.X, area.Y, area.W = float32(int(screen.W-widest)/2), top, widest
			top += area.H + rowGap
		} else {
			area.X, area.Y = screen.W-panelMargin-area.W, bottom-area.H
			bottom -= area.H + rowGap
		}
		if panel.Lifetime > 0 {
			p.opacity = float32(min(panel.secondsLeft(now)/fadeSeconds, 1))
		}
		p.panel(panel, paragraphs, pointer)
		p.opacity = 1
	}
}

// layOut wraps a panel's text, and gives it the least size that holds it all.
func (p *painter) layOut(panel *noticePanel, widest float32) []paragraph {
	room := widest - textIndent - panelPadding
	paragraphs := []paragraph{wrap(p.title, titleColor, panel.Title, room, maxTitleRows)}
	rowsLeft := maxBodyRows
	for _, line := range panel.Lines {
		if rowsLeft == 0 {
			paragraphs = append(paragraphs, wrap(p.body, faintColor, "…", room, 1))
			break
		}
		paragraphs = append(paragraphs, p.wrapLine(line, room, rowsLeft))
		rowsLeft -= paragraphs[len(paragraphs)-1].rows
	}
	var width, height float32
	for _, button := range panel.Buttons {
		width, height = width+p.buttonWidth(button)+rowGap, buttonHeight+rowGap+2
	}
	for _, part := range paragraphs {
		width, height = max(width, part.width), height+part.height+rowGap
	}
	panel.area = gfx.Rect{W: textIndent + width + panelPadding + 2, H: float32(int(height)) - rowGap + 2*panelPadding}
	return paragraphs
}

func (p *painter) panel(panel *noticePanel, paragraphs []paragraph, pointer gfx.Point) {
	area, level := panel.area, min(panel.Level, Error)
	for spread := float32(1); spread <= 6; spread++ {
		shadow := area.Grown(spread)
		shadow.Y += 2
		p.ink(gfx.Color{A: 0.06})
		p.Rectangle(gfx.Fill, shadow, gfx.Point{X: panelRadius + spread, Y: panelRadius + spread}, 32)
	}
	edge := hoverColor
	if level != Info {
		edge = levelColors[level]
	}
	p.box(area, panelRadius, panelColor, edge)
	p.badge(level, area.X+panelPadding, area.Y+panelPadding-1)
	x := area.X + textIndent
	y := p.column(paragraphs, x, area.Y+panelPadding, area.W-textIndent-panelPadding) + 2

	panel.buttons = panel.buttons[:0]
	for _, button := range panel.Buttons {
		place := gfx.Rect{X: x, Y: float32(int(y)), W: p.buttonWidth(button), H: buttonHeight}
		p.button(button, place, place.Holds(pointer))
		panel.buttons = append(panel.buttons, place)
		x += place.W + rowGap
	}
}

func (p *painter) buttonWidth(button Button) float32 {
	width := p.body.Width(report.Printable(button.Label)) + 2*panelPadding
	if button.Key != "" {
		width += p.code.Width(strings.ToUpper(button.Key)) + panelPadding
	}
	return width
}

func (p *painter) button(button Button, place gfx.Rect, hovered bool) {
	fill := buttonColor
	if hovered {
		fill = hoverColor
	}
	p.box(place, 5, fill, hoverColor)
	p.write(p.body, titleColor, report.Printable(button.Label), place.X+panelPadding, place.Y+5)
	if key := strings.ToUpper(button.Key); key != "" {
		width := p.code.Width(key) + 10
		keycap := gfx.Rect{X: place.X + place.W - width - 4, Y: place.Y + 4, W: width, H: place.H - 8}
		p.box(keycap, 3, panelColor, panelColor)
		p.write(p.code, faintColor, key, keycap.X+5, keycap.Y+1)
	}
}
