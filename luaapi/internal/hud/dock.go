package hud

import (
	"image"

	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
)

// Sizes in pixels.
const (
	leastWidth  = 340
	usualWidth  = 640 // at most
	leastHeight = 240
	leastStage  = 120
)

// Dock is a panel of tabs along one side of the window. While it is open the game is scaled into the rest,
// and is told nothing: its screen keeps its size, and the pointer is mapped to it.
type Dock struct {
	Tabs []Tab
	// Desktop is nil unless a player is at the keyboard.
	Desktop input.Desktop

	open, focused bool
	tab           int
	page          Page
	stale         bool
	status        Span

	share         float32 // of the window, once its edge has been dragged
	window, panel gfx.Rect
	scale         float32
	stage         gfx.Rect // where the game is shown
	sheet         Sheet

	controls
}

// IsOpen reports whether the dock is showing.
func (d *Dock) IsOpen() bool { return d.open }

// Focused reports whether the keys are the dock's rather than the game's.
func (d *Dock) Focused() bool { return d.open && d.focused }

// Showing returns the tab in sight, or nil.
func (d *Dock) Showing() Tab {
	if !d.open {
		return nil
	}
	return d.Tabs[d.tab]
}

// Show opens the dock at a tab. It leaves the keys with whoever has them.
func (d *Dock) Show(tab Tab) {
	for i := range d.Tabs {
		if d.Tabs[i] == tab {
			d.open = true
			d.turnTo(i)
		}
	}
}

func (d *Dock) turnTo(tab int) {
	d.tab, d.stale, d.status = (tab+len(d.Tabs))%len(d.Tabs), true, Span{}
}

// Refresh has the tab asked for its page again.
func (d *Dock) Refresh() { d.stale = true }

// Tell puts the outcome of something at the foot of the dock, until the next key or click.
func (d *Dock) Tell(text string, color gfx.Color) { d.status = Span{text, color} }

func (d *Dock) freshen() {
	if d.stale {
		d.stale, d.page = false, d.Tabs[d.tab].Page()
	}
}

// fit lays the dock out in a window: at its right, or along the bottom of a tall one.
func (d *Dock) fit(window gfx.Rect) {
	d.window, d.panel = window, window
	if d.upright() {
		d.panel.H = extent(window.H, d.share, window.H/2, leastHeight)
		d.panel.Y = window.H - d.panel.H
	} else {
		d.panel.W = extent(window.W, d.share, min(window.W*0.38, usualWidth), leastWidth)
		d.panel.X = window.W - d.panel.W
	}
	room := d.Room()
	d.scale = max(min(room.W/window.W, room.H/window.H), 0.01)
	width, height := window.W*d.scale, window.H*d.scale
	d.stage = gfx.Rect{X: whole((room.W - width) / 2), Y: whole((room.H - height) / 2), W: width, H: height}
}

func extent(window, share, usual, least float32) float32 {
	if share > 0 {
		usual = share * window
	}
	return whole(min(max(min(usual, window-leastStage), least), window))
}

func whole(n float32) float32 { return float32(int(n)) }

func (d *Dock) upright() bool { return d.window.H > d.window.W }

// Room returns the part of the window that the open dock leaves.
func (d *Dock) Room() gfx.Rect {
	if d.upright() {
		return gfx.Rect{W: d.window.W, H: d.panel.Y}
	}
	return gfx.Rect{W: d.panel.X, H: d.window.H}
}

func (d *Dock) toGame(at gfx.Point) gfx.Point {
	return gfx.Point{X: whole((at.X - d.stage.X) / d.scale), Y: whole((at.Y - d.stage.Y) / d.scale)}
}

// Pointing returns where the pointer is on the game's screen, if it is there.
func (d *Dock) Pointing() (gfx.Point, bool) {
	return d.toGame(d.pointer), d.open && d.pointerKnown && d.stage.Holds(d.pointer)
}

// Draw puts the game's screen and the dock together on a canvas, which it leaves as the target and returns.
// A part of the screen may be outlined.
func (d *Dock) Draw(p *Painter, outlined gfx.Rect) *gfx.Texture {
	d.fit(p.Screen().Whole().Rect)
	canvas := d.sheet.Lay(p, d.stage)
	if outlined.W > 0 {
		corner := gfx.Point{X: d.stage.X + outlined.X*d.scale, Y: d.stage.Y + outlined.Y*d.scale}
		p.clip(d.stage)
		p.Box(gfx.Rect{X: corner.X, Y: corner.Y, W: outlined.W * d.scale, H: outlined.H * d.scale}, 3, faded(AccentColor, 0.22), AccentColor)
	}
	d.freshen()
	d.paint(p)
	p.Scissored = false
	return canvas
}

func (p *Painter) clip(to gfx.Rect) {
	p.Scissored, p.Scissor = true, image.Rect(int(to.X), int(to.Y), int(to.X+to.W), int(to.Y+max(to.H, 0)))
}
