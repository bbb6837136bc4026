package luaapi

import (
	"cmp"
	"slices"
	"strings"

	"hotdeck/engine/gfx"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/hud"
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

var levelColors = [...]gfx.Color{Info: hud.GoodColor, Warning: hud.WarnColor, Error: hud.BadColor}

// painter draws notices, message boxes and the error screen.
type painter struct{ *hud.Painter }

func (p *painter) wrapLine(line NoticeLine, width float32, maxRows int) hud.Paragraph {
	if !line.Code {
		return hud.Wrap(p.Body, hud.TextColor, line.Text, width, maxRows)
	}
	code := hud.Wrap(p.Code, hud.CodeColor, line.Text, width-2*codePadding, maxRows)
	code.Inset, code.Width, code.Height = codePadding, code.Width+2*codePadding, code.Height+2*codePadding
	return code
}

// column draws paragraphs one below another, and returns where the next would go.
func (p *painter) column(paragraphs []hud.Paragraph, x, y, width float32) float32 {
	for _, part := range paragraphs {
		if part.Inset > 0 {
			p.Box(gfx.Rect{X: x, Y: y, W: width, H: part.Height}, 4, hud.WellColor, hud.WellColor)
		}
		p.Say(part.Font, part.Color, part.Text, x+part.Inset, y+part.Inset)
		y += part.Height + rowGap
	}
	return y
}

func (p *painter) badge(level Level, x, y float32) {
	p.Box(gfx.Rect{X: x, Y: y, W: badgeSize, H: badgeSize}, badgeSize/2, levelColors[level], levelColors[level])
	if level != Info {
		p.Say(p.Title, hud.PanelColor, "!", x+(badgeSize-p.Title.Width("!"))/2, y+1)
		return
	}
	p.Ink(hud.PanelColor)
	p.LineWidth = 2
	p.Line([]gfx.Point{{X: x + 5, Y: y + 9.5}, {X: x + 8, Y: y + 12.5}, {X: x + 13, Y: y + 6}})
	p.LineWidth = 1
}

// notices stacks banners and then toasts down from the top. Toasts keep to the right, as games have their buttons below and their cards in the middle.
func (p *painter) notices(panels []*noticePanel, screen gfx.Rect, pointer gfx.Point, now float64) {
	top := float32(panelMargin)
	for _, panel := range slices.SortedStableFunc(slices.Values(panels), gravestFirst) {
		widest := float32(toastWidth)
		if panel.Level == Error {
			widest = bannerWidth
		}
		widest = min(widest, screen.W-2*panelMargin)
		paragraphs := p.layOut(panel, widest)
		area := &panel.area
		area.X, area.Y = screen.W-panelMargin-area.W, top
		if panel.Level == Error {
			area.X, area.W = float32(int(screen.W-widest)/2), widest
		}
		top += area.H + rowGap
		if panel.Lifetime > 0 {
			p.Opacity = float32(min(panel.secondsLeft(now)/fadeSeconds, 1))
		}
		p.panel(panel, paragraphs, pointer)
		p.Opacity = 1
	}
}

// gravestFirst keeps a banner's buttons still while toasts come and go.
func gravestFirst(a, b *noticePanel) int { return cmp.Compare(b.Level, a.Level) }

// layOut wraps a panel's text, and gives it the least size that holds it all.
func (p *painter) layOut(panel *noticePanel, widest float32) []hud.Paragraph {
	room := widest - textIndent - panelPadding
	paragraphs := []hud.Paragraph{hud.Wrap(p.Title, hud.TitleColor, panel.Title, room, maxTitleRows)}
	rowsLeft := maxBodyRows
	for _, line := range panel.Lines {
		if rowsLeft == 0 {
			paragraphs = append(paragraphs, hud.Wrap(p.Body, hud.FaintColor, "…", room, 1))
			break
		}
		paragraphs = append(paragraphs, p.wrapLine(line, room, rowsLeft))
		rowsLeft -= paragraphs[len(paragraphs)-1].Rows
	}
	var width, height float32
	for _, button := range panel.Buttons {
		width, height = width+p.buttonWidth(button)+rowGap, buttonHeight+rowGap+2
	}
	for _, part := range paragraphs {
		width, height = max(width, part.Width), height+part.Height+rowGap
	}
	panel.area = gfx.Rect{W: textIndent + width + panelPadding + 2, H: float32(int(height)) - rowGap + 2*panelPadding}
	return paragraphs
}

func (p *painter) panel(panel *noticePanel, paragraphs []hud.Paragraph, pointer gfx.Point) {
	area, level := panel.area, min(panel.Level, Error)
	for spread := float32(1); spread <= 6; spread++ {
		shadow := area.Grown(spread)
		shadow.Y += 2
		p.Ink(gfx.Color{A: 0.06})
		p.Rectangle(gfx.Fill, shadow, gfx.Point{X: panelRadius + spread, Y: panelRadius + spread}, 32)
	}
	edge := hud.HoverColor
	if level != Info {
		edge = levelColors[level]
	}
	p.Box(area, panelRadius, hud.PanelColor, edge)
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
	width := p.Body.Width(report.Printable(button.Label)) + 2*panelPadding
	if button.Key != "" {
		width += p.Code.Width(strings.ToUpper(button.Key)) + panelPadding
	}
	return width
}

func (p *painter) button(button Button, place gfx.Rect, hovered bool) {
	fill := hud.ButtonColor
	if hovered {
		fill = hud.HoverColor
	}
	p.Box(place, 5, fill, hud.HoverColor)
	p.Say(p.Body, hud.TitleColor, report.Printable(button.Label), place.X+panelPadding, place.Y+5)
	if key := strings.ToUpper(button.Key); key != "" {
		width := p.Code.Width(key) + 10
		keycap := gfx.Rect{X: place.X + place.W - width - 4, Y: place.Y + 4, W: width, H: place.H - 8}
		p.Box(keycap, 3, hud.PanelColor, hud.PanelColor)
		p.Say(p.Code, hud.FaintColor, key, keycap.X+5, keycap.Y+1)
	}
}
