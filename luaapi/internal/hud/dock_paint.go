package hud

import (
	"strings"

	"hotdeck/engine/gfx"
)

// Sizes in pixels.
const (
	gutter      = 10
	gap         = 6
	tabsHeight  = 36
	toolHeight  = 26
	fieldHeight = 30
	chartHeight = 84
	lampSize    = 8
)

// takeTop cuts a strip and a gap off an area, and returns the strip.
func takeTop(area *gfx.Rect, height float32) gfx.Rect {
	strip := gfx.Rect{X: area.X, Y: area.Y, W: area.W, H: height}
	area.Y, area.H = area.Y+height+gap, area.H-height-gap
	return strip
}

func takeBottom(area *gfx.Rect, height float32) gfx.Rect {
	area.H -= height + gap
	return gfx.Rect{X: area.X, Y: area.Y + area.H + gap, W: area.W, H: height}
}

// offer makes an area a target, and reports whether the pointer is on it.
func (d *Dock) offer(t target) (hovered bool) {
	d.targets = append(d.targets, t)
	return d.pointerKnown && d.drag == nil && t.area.Holds(d.pointer)
}

func (d *Dock) paint(p *Painter) {
	d.targets = d.targets[:0]
	p.clip(d.panel)
	p.Fill(d.panel, PanelColor)
	page, area := d.page, gfx.Rect{X: d.panel.X + gutter, Y: d.panel.Y, W: d.panel.W - 2*gutter, H: d.panel.H - gap}
	d.paintTabs(p, takeTop(&area, tabsHeight))
	takeTop(&area, 0)
	d.paintFoot(p, &area)
	d.paintTools(p, &area)
	for _, row := range page.Caption {
		laid := p.layOutRow(row, area.W)
		p.paintRow(laid, takeTop(&area, laid.height))
		area.Y, area.H = area.Y-gap/2, area.H+gap/2
	}
	if page.Chart != nil {
		p.paintChart(page.Chart, takeTop(&area, min(chartHeight, whole(area.H/3))))
	}
	if page.Field != nil && page.List.Follows {
		d.paintField(p, page.Field, takeBottom(&area, fieldHeight))
		if offers := page.Field.Offers; len(offers) > 0 {
			names := Wrap(p.Code, AccentColor, strings.Join(offers, "  "), area.W, 4)
			strip := takeBottom(&area, names.Height)
			p.Say(names.Font, names.Color, names.Text, strip.X, strip.Y)
		}
	} else if page.Field != nil {
		d.paintField(p, page.Field, takeTop(&area, fieldHeight))
	}
	d.paintList(p, page.List, area)

	p.Scissored = false
	color, line := ButtonColor, d.edge()
	if d.offer(target{area: line, drag: d.dragEdge}) {
		color = AccentColor
	}
	line.X, line.Y = d.panel.X, d.panel.Y
	if d.upright() {
		line.H = 1
	} else {
		line.W = 1
	}
	p.Fill(line, color)
}

func (d *Dock) paintTabs(p *Painter, strip gfx.Rect) {
	const leastPadding, mostPadding = 8, 14
	font, padding := p.Body, float32(0)
	for _, font = range []*gfx.Font{p.Body, p.Small} {
		spare := strip.W
		for _, tab := range d.Tabs {
			spare -= font.Width(tab.Title())
		}
		if padding = min(whole(spare/float32(2*len(d.Tabs))), mostPadding); padding >= leastPadding {
			break
		}
	}
	p.Fill(gfx.Rect{X: d.panel.X, Y: strip.Y + strip.H - 1, W: d.panel.W, H: 1}, ButtonColor)
	for i, tab := range d.Tabs {
		strip.W = font.Width(tab.Title()) + 2*padding
		color := FaintColor
		if d.offer(target{area: strip, press: func() { d.turnTo(i) }}) || i == d.tab {
			color = TitleColor
		}
		if i == d.tab {
			p.Fill(gfx.Rect{X: strip.X, Y: strip.Y + strip.H - 2, W: strip.W, H: 2}, d.focusColor())
		}
		p.Say(font, color, tab.Title(), strip.X+padding, strip.Y+(strip.H-font.Height())/2)
		strip.X += strip.W
	}
}

func (d *Dock) focusColor() gfx.Color {
	if d.focused {
		return AccentColor
	}
	return HoverColor
}

func (d *Dock) paintFoot(p *Painter, area *gfx.Rect) {
	foot := Span{d.page.Hint, FaintColor}
	if d.status.Text != "" {
		foot = d.status
	} else if !d.focused {
		foot.Text = "The game has the keys. Click here to take them; F12 closes."
	}
	words := Wrap(p.Small, foot.Color, foot.Text, area.W, 4)
	strip := takeBottom(area, whole(max(words.Height, 2*p.Small.Height()+3)))
	p.Say(words.Font, words.Color, words.Text, strip.X, strip.Y+(strip.H-words.Height)/2)
}

func (d *Dock) paintTools(p *Painter, area *gfx.Rect) {
	var strip gfx.Rect // what is left of the present line
	for _, tool := range d.page.Tools {
		indent := float32(gutter)
		if tool.Switch {
			indent += lampSize + gap
		}
		width := indent + p.Small.Width(tool.Label) + gutter
		if width > strip.W {
			strip = takeTop(area, toolHeight)
		}
		place := gfx.Rect{X: strip.X, Y: strip.Y, W: width, H: strip.H}
		strip.X, strip.W = strip.X+width+gap, strip.W-width-gap

		fill, edge, ink, lamp := ButtonColor, ButtonColor, TitleColor, PanelColor
		if tool.Disabled {
			fill, ink = PanelColor, HoverColor
		} else if d.offer(target{area: place, press: tool.Press}) {
			fill = HoverColor
		}
		if tool.On {
			fill, edge, lamp = faded(AccentColor, 0.2), AccentColor, GoodColor
		}
		p.Box(place, 5, fill, edge)
		if tool.Switch {
			p.Box(gfx.Rect{X: place.X + gutter, Y: place.Y + (place.H-lampSize)/2, W: lampSize, H: lampSize}, lampSize/2, lamp, lamp)
		}
		p.Say(p.Small, ink, tool.Label, place.X+indent, place.Y+(place.H-p.Small.Height())/2)
	}
}

func (d *Dock) paintField(p *Painter, f *Field, place gfx.Rect) {
	p.Box(place, 5, WellColor, d.focusColor())
	x, y := place.X+gutter, place.Y+whole((place.H-p.Code.Height())/2)
	prompt := Wrap(p.Code, AccentColor, f.Prompt, place.W/2, 1)
	p.Say(prompt.Font, prompt.Color, prompt.Text, x, y)
	x += prompt.Width
	room := place.X + place.W - gutter - x
	shown := func(chars ...rune) string { return printable(strings.ReplaceAll(string(chars), "\n", "↵")) }

	// The line scrolls so that the cursor stays in sight.
	earliest := f.cursor
	for left := room; earliest > 0; earliest-- {
		if left -= p.Code.Width(shown(f.text[earliest-1])); left < 0 {
			break
		}
	}
	if f.first = max(min(f.first, f.cursor), earliest); f.cursor == len(f.text) {
		f.first = earliest
	}
	last, right := f.first, x
	for ; last < len(f.text); last++ {
		at, width := last, p.Code.Width(shown(f.text[last]))
		if right+width > x+room {
			break
		}
		d.offer(target{area: gfx.Rect{X: right - width/2, Y: place.Y, W: width, H: place.H}, press: func() { f.move(min(at, len(f.text))) }})
		right += width
	}
	d.offer(target{area: gfx.Rect{X: right, Y: place.Y, W: place.X + place.W - right, H: place.H}, press: func() { f.move(min(last, len(f.text))) }})

	if f.selected {
		p.Fill(gfx.Rect{X: x, Y: y - 1, W: right - x, H: p.Code.Height() + 2}, faded(AccentColor, 0.35))
	}
	if len(f.text) == 0 {
		p.Say(p.Code, faded(FaintColor, 0.6), Wrap(p.Code, FaintColor, f.Placeholder, room, 1).Text, x+2, y)
	}
	p.Say(p.Code, TitleColor, shown(f.text[f.first:last]...), x, y)
	if d.focused {
		p.Fill(gfx.Rect{X: x + p.Code.Width(shown(f.text[f.first:f.cursor]...)), Y: y - 1, W: 1, H: p.Code.Height() + 2}, TitleColor)
	}
}

// paintChart gives the goal two thirds of the height. A taller bar is cut off.
func (p *Painter) paintChart(chart *Chart, place gfx.Rect) {
	p.Box(place, 5, WellColor, WellColor)
	place = place.Grown(-4)
	unit, width, floor := place.H*2/3/chart.Goal, place.W/float32(chart.Slots), place.Y+place.H
	count := len(chart.Series[0].Values)
	for i := range count {
		x, y := place.X+place.W-float32(count-i)*width, floor
		for _, series := range chart.Series {
			height := min(series.Values[i]*unit, y-place.Y)
			y -= height
			p.Fill(gfx.Rect{X: x, Y: y, W: width, H: height}, series.Color)
		}
	}
	goal := whole(floor - chart.Goal*unit)
	p.Fill(gfx.Rect{X: place.X, Y: goal, W: place.W, H: 1}, faded(TitleColor, 0.35))
	p.Say(p.Small, TextColor, chart.Label, place.X+2, goal-p.Small.Height()-1)
}
