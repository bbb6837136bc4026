package luaapi

import (
	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
	"hotdeck/luaapi/internal/hud"
	"hotdeck/luaapi/internal/love"
)

const messageWidth = 520

// ask shows a game's message box in its window until the player answers. With no player, it is dismissed at once.
func (g *Game) ask(box love.MessageBox) (button int) {
	g.warn("the game's message box says: " + box.Title + ": " + box.Text)
	if g.headless() || g.fixedSteps() {
		return box.Escape
	}
	g.host.OpenWindow()
	defer g.host.FreePointer()()
	defer g.state.LimitTime(loadTimeLimit)

	const unanswered = -1
	button = unanswered
	panel := &noticePanel{Notice: Notice{Level: Level(box.Kind), Title: box.Title, Lines: []NoticeLine{{Text: box.Text}}}}
	for i, label := range box.Buttons {
		panel.Buttons = append(panel.Buttons, Button{Label: label, Press: func() { button = i + 1 }})
	}
	dialog := overlay{panels: []*noticePanel{panel}}
	for button == unanswered && !g.cancelled() {
		graphics := g.host.Graphics()
		graphics.Aside(func() { g.overlay.painterFor(graphics).messageBox(panel, dialog.pointer) })
		g.showWith(nil)
		for _, e := range g.options.Input.Poll(nil) {
			switch {
			case dialog.takes(e):
			case e.Kind == input.Quit, e.Kind == input.KeyDown && e.Key == "escape":
				button = max(box.Escape, 0)
			case e.Kind == input.KeyDown && !e.Repeat && (e.Key == "return" || e.Key == "kpenter") && box.Enter > 0:
				button = box.Enter
			case e.Kind == input.Resize:
				g.host.Resize(e)
			}
			g.delay(e)
		}
		for _, press := range dialog.takePressed() {
			press()
		}
	}
	return max(button, 0)
}

// delay keeps an event for the game, unless it was meant for the message box. So no key is left down.
func (g *Game) delay(e input.Event) {
	switch e.Kind {
	case input.KeyDown, input.Text, input.MouseDown, input.Wheel, input.TouchDown, input.Quit:
	default:
		g.delayed = append(g.delayed, e)
	}
}

func (p *painter) messageBox(panel *noticePanel, pointer gfx.Point) {
	screen := p.Screen().Whole().Rect
	paragraphs := p.layOut(panel, min(messageWidth, screen.W-2*panelMargin))
	panel.area.X, panel.area.Y = float32(max(int(screen.W-panel.area.W)/2, 0)), float32(int(screen.H-panel.area.H)/2)
	p.Clear(hud.WellColor)
	p.panel(panel, paragraphs, pointer)
}
