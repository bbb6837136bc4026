package hud

import "hotdeck/engine/gfx"

// Sizes in pixels.
const (
	rowPadding  = 3
	rowIndent   = 13
	scrollWidth = 10
	leastThumb  = 24
)

// passage is spans that have been wrapped.
type passage struct {
	font  *gfx.Font
	text  string
	ends  []int // of each span
	spans []Span
	lines []gfx.Line
	cut   bool
}

func layOutSpans(font *gfx.Font, spans []Span, width float32, lines int) passage {
	laid := passage{font: font, spans: spans}
	if len(spans) == 0 {
		return laid
	}
	for _, span := range spans {
		laid.text += printable(span.Text)
		laid.ends = append(laid.ends, len(laid.text))
	}
	laid.lines, laid.cut = breakLines(font, laid.text, width, max(lines, 1))
	return laid
}

func spansWidth(font *gfx.Font, spans []Span) (width float32) {
	for _, span := range spans {
		width += font.Width(printable(span.Text))
	}
	return width
}

func (a passage) pitch() float32  { return a.font.Height() + 2 }
func (a passage) height() float32 { return float32(len(a.lines)) * a.pitch() }

func (p *Painter) paintPassage(a passage, left, y float32) {
	x := left
	for i, line := range a.lines {
		x = left
		start := line.Start
		for j, end := range a.ends {
			if end = min(end, line.End); end > start {
				p.Say(a.font, a.spans[j].Color, a.text[start:end], x, y+float32(i)*a.pitch())
				x, start = x+a.font.Width(a.text[start:end]), end
			}
		}
	}
	if a.cut {
		p.Say(a.font, FaintColor, ellipsis, x, y+a.height()-a.pitch())
	}
}

// laidRow is a row at some width.
type laidRow struct {
	Row
	main, beside, note passage
	aside              Paragraph
	indent, above      float32
	height             float32
}

func (p *Painter) layOutRow(row Row, width float32) laidRow {
	laid, font := laidRow{Row: row, indent: gap + min(float32(row.Depth)*rowIndent, width/4), above: rowPadding}, p.Body
	switch {
	case row.Heading:
		font, laid.above = p.Small, gutter
	case row.Small:
		font = p.Small
	case row.Code:
		font = p.Code
	}
	if row.Fold != NoFold && !row.Heading {
		laid.indent += rowIndent
	}
	if row.Beside != nil {
		width /= 2
	}
	room := width - laid.indent - gap
	if row.Code && row.Aside.Text != "" && row.Note == "" && spansWidth(font, row.Spans)+gap+p.Small.Width(row.Aside.Text) > room {
		row.Note, row.Aside = row.Aside.Text, Span{} // a name and a place are no use cut short
		laid.Row = row
	}
	if row.Note != "" {
		laid.note = layOutSpans(p.Small, []Span{{row.Note, FaintColor}}, room, 3)
		laid.height = laid.note.height() + rowPadding
	}
	if row.Aside.Text != "" {
		laid.aside = Wrap(p.Small, row.Aside.Color, row.Aside.Text, room/2, 1)
		room -= laid.aside.Width + gap
	}
	laid.main, laid.beside = layOutSpans(font, row.Spans, room, row.Lines), layOutSpans(font, row.Beside, room, row.Lines)
	laid.height += laid.above + max(laid.main.height(), laid.beside.height(), laid.main.pitch()) + rowPadding - 1
	return laid
}

func (p *Painter) paintRow(row laidRow, place gfx.Rect) {
	if wash := place; row.Mark.A > 0 {
		if row.Share > 0 {
			wash.W *= row.Share
		}
		p.Fill(wash, faded(row.Mark, 0.15))
	}
	x, y := place.X+row.indent, place.Y+row.above
	p.Ink(FaintColor)
	switch tip := (gfx.Point{X: x - 9, Y: y + whole(row.main.font.Height()/2)}); row.Fold {
	case Folded:
		p.Polygon(gfx.Fill, []gfx.Point{{X: tip.X - 2, Y: tip.Y - 4}, {X: tip.X + 3, Y: tip.Y}, {X: tip.X - 2, Y: tip.Y + 4}})
	case Unfolded:
		p.Polygon(gfx.Fill, []gfx.Point{{X: tip.X - 4, Y: tip.Y - 2}, {X: tip.X + 4, Y: tip.Y - 2}, {X: tip.X, Y: tip.Y + 3}})
	}
	p.paintPassage(row.main, x, y)
	if row.Beside != nil {
		p.Fill(gfx.Rect{X: whole(place.X + place.W/2), Y: place.Y, W: 1, H: place.H}, ButtonColor)
		p.paintPassage(row.beside, x+place.W/2, y)
	}
	if row.Note != "" {
		p.paintPassage(row.note, x, y+row.main.height()+1)
	}
	p.Say(p.Small, row.aside.Color, row.aside.Text, place.X+place.W-gap-row.aside.Width, y+row.main.font.Ascent()-p.Small.Ascent())
	if row.Heading {
		p.Fill(gfx.Rect{X: place.X, Y: place.Y + place.H - 1, W: place.W, H: 1}, ButtonColor)
	}
}

func (d *Dock) paintList(p *Painter, l *List, well gfx.Rect) {
	if well.H <= 2*rowPadding {
		return
	}
	p.Box(well, 5, WellColor, WellColor)
	area := well.Grown(-rowPadding)
	p.clip(area)
	if len(l.Rows) == 0 {
		words := Wrap(p.Body, FaintColor, d.page.Empty, area.W-2*gutter, longestRow)
		p.Say(words.Font, words.Color, words.Text, area.X+gutter, area.Y+gutter)
		return
	}
	if editor := d.page.Editor; editor != nil {
		d.offer(target{area: area, press: editor.Cancel})
	}
	area.W -= scrollWidth
	l.settle(area.H, func(row Row) float32 { return p.layOutRow(row, area.W).height })
	y, bottom := area.Y, area.Y+area.H
	l.shown = 0
	for i := l.top; i < len(l.Rows) && y < bottom; i++ {
		row := p.layOutRow(l.Rows[i], area.W)
		place := gfx.Rect{X: area.X, Y: y, W: area.W, H: row.height}
		inSight := gfx.Rect{X: area.X, Y: y, W: area.W, H: min(row.height, bottom-y)}
		hovered := row.Press != nil && d.page.Editor == nil && d.offer(target{area: inSight, press: func() { l.Choose(i); row.Press() }})
		if i == l.chosen-1 && d.focused {
			p.Box(place, 3, ButtonColor, ButtonColor)
		} else if hovered {
			p.Box(place, 3, PanelColor, PanelColor)
		}
		if p.paintRow(row, place); i == l.chosen-1 && d.page.Editor != nil {
			place.X, place.W = place.X+row.indent-gutter, place.W-row.indent+gutter
			d.paintField(p, d.page.Editor, place)
		}
		if y += row.height; y <= bottom {
			l.shown++
		}
	}
	if l.shown < len(l.Rows) {
		d.paintScrollBar(p, l, gfx.Rect{X: area.X + area.W, Y: area.Y, W: scrollWidth, H: area.H})
	}
}

func (d *Dock) paintScrollBar(p *Painter, l *List, track gfx.Rect) {
	hidden := float32(len(l.Rows) - l.shown)
	length := max(track.H*float32(l.shown)/float32(len(l.Rows)), leastThumb)
	travel := max(track.H-length, 1)
	follow := func() { l.scroll(int((d.pointer.Y-track.Y-length/2)/travel*hidden+0.5) - l.top) }
	color := ButtonColor
	if d.offer(target{area: track, press: follow, drag: follow}) {
		color = HoverColor
	}
	p.Box(gfx.Rect{X: track.X + 4, Y: whole(track.Y + travel*min(float32(l.top)/hidden, 1)), W: 5, H: whole(length)}, 2, color, color)
}
