package hud

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
)

const edgeGrip = 4 // pixels on each side

// stroke is a key, with the modifiers that were down. Command counts as Ctrl.
type stroke struct {
	key              string
	ctrl, alt, shift bool
}

func (k stroke) enters() bool { return k.key == "return" || k.key == "kpenter" }

// target is a part of the dock that can be clicked, where it was last drawn.
type target struct {
	area  gfx.Rect
	press func()
	drag  func()
}

// controls is the dock's share of the input.
type controls struct {
	// Click, if set, may claim a click on the game.
	Click func() bool
	// Passes, if set, names keys that go on to the game even while the dock has the rest.
	Passes func(key string) bool

	down         map[string]bool // each key and button that is, and whether the dock took its press
	pointer      gfx.Point
	pointerKnown bool
	targets      []target
	drag         func()
	wheel        float64 // rows that have yet to add up to one
	pending      []func()
}

// Route reports whether an event is the dock's, and otherwise maps it to the game's screen. A release goes
// wherever its press did, so no key is left down. It runs nothing of a tab's: that waits for Update.
func (d *Dock) Route(e *input.Event) (taken bool) {
	switch e.Kind {
	case input.KeyDown:
		return d.keyDown(*e)
	case input.KeyUp:
		return d.release(e.Key)
	case input.Text:
		if text := e.Text; d.Focused() && !d.stroke("").ctrl {
			d.later(func() { d.typeText(text) })
		}
		return d.Focused()
	case input.Wheel:
		if taken = d.open && d.panel.Holds(d.pointer); taken {
			d.wheel -= e.Y * rowsToANotch
		}
		return taken
	case input.MouseMove, input.MouseDown, input.MouseUp:
		d.pointer, d.pointerKnown = gfx.Point{X: float32(e.X), Y: float32(e.Y)}, true
		taken = d.mouse(*e)
	case input.TouchDown, input.TouchMove, input.TouchUp:
	default:
		return false
	}
	if d.open && d.scale > 0 {
		at := d.toGame(gfx.Point{X: float32(e.X), Y: float32(e.Y)})
		e.X, e.Y = float64(min(max(at.X, 0), d.window.W-1)), float64(min(max(at.Y, 0), d.window.H-1))
	}
	return taken
}

func (d *Dock) hold(name string, taken bool) bool {
	if d.down == nil {
		d.down = map[string]bool{}
	}
	d.down[name] = taken
	return taken
}

func (d *Dock) release(name string) bool {
	defer delete(d.down, name)
	return d.down[name]
}

func (d *Dock) isDown(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { _, down := d.down[name]; return down })
}

func (d *Dock) stroke(key string) stroke {
	alt := d.isDown("lalt", "ralt") // Windows reports AltGr as Ctrl and Alt
	return stroke{key, d.isDown("lctrl", "rctrl", "lgui", "rgui") && !alt, alt, d.isDown("lshift", "rshift")}
}

func (d *Dock) keyDown(e input.Event) bool {
	k := d.stroke(e.Key)
	switch toggles := e.Key == "f12" || k.ctrl && e.Scancode == "`"; {
	case toggles:
		if !e.Repeat {
			d.open = !d.open
			d.focused, d.stale, d.drag = d.open, true, nil
		}
	case !d.Focused() || d.Passes != nil && d.Passes(e.Key):
		if e.Repeat {
			return d.down[e.Key]
		}
		return d.hold(e.Key, false)
	case e.Repeat && (!d.down[e.Key] || k.enters()):
	default:
		d.later(func() { d.press(k) })
	}
	return e.Repeat || d.hold(e.Key, true)
}

func (d *Dock) mouse(e input.Event) (taken bool) {
	button := "button " + strconv.Itoa(e.Button)
	over := d.open && (d.panel.Holds(d.pointer) || d.edge().Holds(d.pointer))
	switch e.Kind {
	case input.MouseUp:
		d.drag = nil
		return d.release(button)
	case input.MouseMove:
		if d.drag != nil {
			d.drag()
		}
		gameDrags := d.isDown("button 1") && !d.down["button 1"]
		return d.drag != nil || over && !gameDrags
	}
	if !over {
		claimed := d.open && e.Button == 1 && d.Click != nil && d.Click()
		d.focused = claimed
		return d.hold(button, claimed || d.open && !d.stage.Holds(d.pointer))
	}
	d.focused = true
	for _, t := range slices.Backward(d.targets) {
		if e.Button == 1 && t.area.Holds(d.pointer) {
			if d.drag = t.drag; t.press != nil {
				d.later(t.press)
			}
			break
		}
	}
	return d.hold(button, true)
}

// edge is what is dragged to resize the dock.
func (d *Dock) edge() gfx.Rect {
	if d.upright() {
		return gfx.Rect{Y: d.panel.Y - edgeGrip, W: d.panel.W, H: 2 * edgeGrip}
	}
	return gfx.Rect{X: d.panel.X - edgeGrip, W: 2 * edgeGrip, H: d.panel.H}
}

func (d *Dock) dragEdge() {
	if d.share = 1 - d.pointer.X/d.window.W; d.upright() {
		d.share = 1 - d.pointer.Y/d.window.H
	}
	d.share = max(d.share, 0.01)
}

func (d *Dock) later(act func()) { d.pending = append(d.pending, act) }

// Update acts on the input since the last call. Call it between frames.
func (d *Dock) Update() {
	pending := d.pending
	d.pending = nil
	for _, act := range pending {
		d.freshen()
		d.status = Span{}
		act()
		d.stale = true
	}
	if rows := int(d.wheel); rows != 0 && d.page.List != nil {
		d.page.List.scroll(rows)
		d.wheel -= float64(rows)
	}
}

func (d *Dock) typeText(text string) {
	if field := cmp.Or(d.page.Editor, d.page.Field); field != nil {
		field.insert(text)
	}
}

func (d *Dock) press(k stroke) {
	field, list := cmp.Or(d.page.Editor, d.page.Field), d.page.List
	switch {
	case k.ctrl && d.shortcut(k):
	case field != nil && (d.useClipboard(field, k) || field.press(k)):
	case k.key == "escape":
		d.focused = false
	case list != nil && d.page.Editor == nil:
		list.press(k)
	}
}

// shortcut reports whether Ctrl and a key belong to a tab or a tool.
func (d *Dock) shortcut(k stroke) bool {
	number, _ := strconv.Atoi(k.key)
	tool := slices.IndexFunc(d.page.Tools, func(t Tool) bool { return t.Key == k.key })
	switch {
	case number >= 1 && number <= len(d.Tabs):
		d.turnTo(number - 1)
	case k.key == "tab" && k.shift:
		d.turnTo(d.tab - 1)
	case k.key == "tab":
		d.turnTo(d.tab + 1)
	case tool < 0:
		return false
	case !d.page.Tools[tool].Disabled:
		d.page.Tools[tool].Press()
	}
	return true
}

func (d *Dock) useClipboard(field *Field, k stroke) bool {
	switch {
	case d.Desktop == nil:
		return false
	case k.ctrl && k.key == "v", k.shift && k.key == "insert":
		if text, ok := d.Desktop.Pasted(); ok {
			field.insert(strings.TrimRight(text, "\r\n"))
		}
	case k.ctrl && k.key == "c" && field.Text() != "":
		d.Desktop.SetClipboard(field.Text())
	default:
		return false
	}
	return true
}
