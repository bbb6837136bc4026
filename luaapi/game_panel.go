package luaapi

import (
	"time"

	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
	"hotdeck/luaapi/internal/hud"
)

const (
	panelHintNotice = "workbench"
	panelHintTime   = 5 * time.Second
	// What a view changes by itself is read again after so many frames.
	framesToARefresh = 15
)

// panel is the workbench in a game's window. Its methods may be called on nil, which is a game without one.
type panel struct {
	hud.Dock
	game  *Game
	bench *Workbench // nil for a game with no rules

	inspector *inspectTab
	timeline  *timelineTab
	profile   *profileTab

	hinted        bool
	revision, age int
	endSpying     func() // nil outside a frame
	holdPointer   func() // gives the game its own cursor back
}

func newPanel(g *Game) *panel {
	p := &panel{game: g}
	if g.session != nil {
		p.bench = g.session.Workbench()
	}
	p.inspector, p.profile = newInspectTab(p), newProfileTab(p)
	p.Tabs = []hud.Tab{newConsoleTab(p), p.inspector, p.profile}
	if p.bench != nil {
		p.timeline = &timelineTab{panel: p}
		why := &whyTab{panel: p, moment: latestMoment}
		p.Tabs = []hud.Tab{p.Tabs[0], newGiveTab(p), p.inspector, why, p.timeline, p.profile}
	}
	p.Click = p.inspector.pin
	p.Passes = func(key string) bool { return g.failed && key == restartKey }
	p.Desktop = g.desktop()
	p.hinted = g.fixedSteps()
	return p
}

// takes reports whether an event is the panel's, and otherwise maps it to the game's screen.
func (p *panel) takes(e *input.Event) bool { return p != nil && p.Route(e) }

// update acts on the input, between frames.
func (p *panel) update() {
	if p == nil {
		return
	}
	p.endFrame()
	p.Update()
	p.freePointer(p.Focused())
	p.hint()
	if !p.IsOpen() {
		return
	}
	p.game.Hide(panelHintNotice)
	if p.age++; p.age%framesToARefresh == 0 {
		p.Refresh()
	}
}

// hint tells of the key, once there is a window with room to spare.
func (p *panel) hint() {
	if p.hinted {
		return
	}
	if graphics := p.game.host.Graphics(); graphics != nil && graphics.Screen().Whole().W >= toastWidth {
		p.hinted = true
		p.game.Show(panelHintNotice, Notice{Title: "F12 opens the workbench", Lifetime: panelHintTime})
	}
}

func (p *panel) freePointer(free bool) {
	switch {
	case free && p.holdPointer == nil:
		p.holdPointer = p.game.host.FreePointer()
	case !free && p.holdPointer != nil:
		p.holdPointer()
		p.holdPointer = nil
	}
}

// leaveView lets go of a Lua state that is about to close.
func (p *panel) leaveView() {
	if p != nil {
		p.endFrame()
		p.holdPointer, p.inspector.sighted, p.inspector.editor = nil, sighting{}, nil
		p.Refresh()
	}
}

// beginFrame lets the tab in sight watch the game draw.
func (p *panel) beginFrame() {
	if p == nil {
		return
	}
	p.endFrame()
	switch p.Showing() {
	case p.inspector:
		p.endSpying = p.inspector.spy()
	case p.profile:
		p.endSpying = p.profile.spy()
	}
}

func (p *panel) endFrame() {
	if p.endSpying != nil {
		p.endSpying()
		p.endSpying = nil
	}
}

// draw returns the canvas with the game and the panel on it, or nil if the panel is closed.
func (p *panel) draw(graphics *gfx.Graphics) (canvas *gfx.Texture) {
	if p == nil {
		return nil
	}
	if p.endFrame(); p.bench != nil {
		p.timeline.surface()
	}
	if !p.IsOpen() {
		return nil
	}
	if p.bench != nil && p.bench.Revision() != p.revision {
		p.revision = p.bench.Revision()
		p.Refresh()
	}
	graphics.Aside(func() { canvas = p.Draw(p.game.overlay.painterFor(graphics).Painter, p.inspector.outline()) })
	return canvas
}

// report tells how something went, and whether that was well.
func (p *panel) report(err error, success string) bool {
	if err != nil {
		p.Tell(err.Error(), hud.BadColor)
	} else {
		p.Tell(success, hud.GoodColor)
	}
	return err == nil
}

func span(text string, color gfx.Color) []hud.Span { return []hud.Span{{Text: text, Color: color}} }

func faint(text string) hud.Span { return hud.Span{Text: text, Color: hud.FaintColor} }

// entry is the row of a key and its value.
func entry(key, value string) hud.Row {
	color := hud.CodeColor
	if value != "" && value[0] == '{' {
		color = hud.FaintColor
	}
	return hud.Row{Spans: append(span(key+"  ", hud.TextColor), span(value, color)...), Code: true}
}
