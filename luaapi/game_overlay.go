package luaapi

import (
	"slices"
	"sync"

	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
	"hotdeck/luaapi/internal/hud"
)

// Show puts up a notice, in place of any with the same key. Any goroutine may call it.
func (g *Game) Show(key string, notice Notice) {
	o := &g.overlay
	o.mu.Lock()
	defer o.mu.Unlock()
	panel := &noticePanel{key: key, Notice: notice}
	if i := slices.IndexFunc(o.panels, func(p *noticePanel) bool { return p.key == key }); i >= 0 {
		o.panels[i] = panel
	} else {
		o.panels = append(o.panels, panel)
	}
}

// Hide takes down the notice with that key, if there is one. Any goroutine may call it.
func (g *Game) Hide(key string) {
	o := &g.overlay
	o.mu.Lock()
	defer o.mu.Unlock()
	o.panels = slices.DeleteFunc(o.panels, func(p *noticePanel) bool { return p.key == key })
}

// overlay is the notices that are up.
type overlay struct {
	mu     sync.Mutex
	panels []*noticePanel

	painter *painter
	sheet   hud.Sheet
	pointer gfx.Point
	taken   []input.Event // presses whose releases the game must not hear either
	pressed []func()
}

// noticePanel is a notice, and where it was last drawn.
type noticePanel struct {
	Notice
	key     string
	drawn   bool
	shownAt float64
	area    gfx.Rect
	buttons []gfx.Rect
}

// secondsLeft is only meaningful for a panel that has been drawn and has a lifetime.
func (p *noticePanel) secondsLeft(now float64) float64 { return p.shownAt + p.Lifetime.Seconds() - now }

func (o *overlay) painterFor(graphics *gfx.Graphics) *painter {
	if o.painter == nil || o.painter.Graphics != graphics || o.painter.Body.Density() != graphics.ScreenDensity() {
		o.painter = &painter{hud.NewPainter(graphics)}
	}
	return o.painter
}

// draw puts the notices within an area of a canvas, or with nil of a copy of the screen. It returns the canvas, if there is one.
func (o *overlay) draw(graphics *gfx.Graphics, canvas *gfx.Texture, area gfx.Rect, now float64) *gfx.Texture {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.panels = slices.DeleteFunc(o.panels, func(p *noticePanel) bool {
		if !p.drawn {
			p.drawn, p.shownAt = true, now
		}
		return p.Lifetime > 0 && p.secondsLeft(now) <= 0
	})
	if len(o.panels) > 0 {
		graphics.Aside(func() {
			p := o.painterFor(graphics)
			if graphics.Canvas = canvas; canvas == nil {
				canvas = o.sheet.Lay(p.Painter, area)
			}
			p.notices(o.panels, area, o.pointer, now)
		})
	}
	return canvas
}

// takes reports whether an event is the overlay's rather than the game's.
func (o *overlay) takes(e input.Event) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	held := slices.IndexFunc(o.taken, func(t input.Event) bool { return t.Key == e.Key && t.Button == e.Button })
	switch e.Kind {
	case input.MouseMove:
		o.pointer = gfx.Point{X: float32(e.X), Y: float32(e.Y)}
	case input.KeyDown, input.MouseDown:
		if held < 0 && !e.Repeat && o.press(e) {
			o.taken = append(o.taken, e)
			return true
		}
		return held >= 0
	case input.KeyUp, input.MouseUp:
		if held >= 0 {
			o.taken = slices.Delete(o.taken, held, held+1)
			return true
		}
	}
	return false
}

// press finds the button that a key or click is for. A click elsewhere on a banner is taken too,
// since the player cannot see what lies beneath.
func (o *overlay) press(e input.Event) bool {
	at, click := gfx.Point{X: float32(e.X), Y: float32(e.Y)}, e.Kind == input.MouseDown
	for _, panel := range slices.Backward(o.panels) {
		for i, button := range slices.Concat(panel.Buttons, panel.shortcuts) {
			if !click && e.Key == button.Key || click && e.Button == 1 && i < len(panel.buttons) && panel.buttons[i].Holds(at) {
				if button.Press != nil {
					o.pressed = append(o.pressed, button.Press)
				}
				return true
			}
		}
		if click && panel.Level == Error && panel.area.Holds(at) {
			return true
		}
	}
	return false
}

func (o *overlay) takePressed() []func() {
	pressed := o.pressed
	o.pressed = nil
	return pressed
}
