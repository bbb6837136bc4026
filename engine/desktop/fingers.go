package desktop

import "hotdeck/engine/input"

// fingers makes a mouse of the first finger down, as LÖVE does.
type fingers struct {
	waiting []input.Event
	mouse   int  // the finger that is the mouse,
	held    bool // if any is
	used    bool // more lately than a real mouse
}

// take returns one frame's events. A game may find what is under the mouse only as it draws, and poll the button,
// so the mouse's arrival, its press and its release each get a frame, however quick the tap.
func (f *fingers) take(touches []input.Event) (events []input.Event) {
	for _, touch := range touches {
		f.add(touch)
	}
	for len(f.waiting) > 0 {
		e := f.waiting[0]
		if (e.Kind == input.MouseDown || e.Kind == input.MouseUp) && len(events) > 0 {
			break
		}
		events, f.waiting = append(events, e), f.waiting[1:]
	}
	return events
}

func (f *fingers) add(touch input.Event) {
	asMouse := func(kind input.Kind, button int) {
		f.waiting = append(f.waiting, input.Event{Kind: kind, Button: button, X: touch.X, Y: touch.Y, Touch: true})
	}
	switch {
	case !f.held && touch.Kind == input.TouchDown:
		f.mouse, f.held, f.used = touch.Finger, true, true
		asMouse(input.MouseMove, 0)
		asMouse(input.MouseDown, 1)
	case !f.held || touch.Finger != f.mouse:
	case touch.Kind == input.TouchMove:
		asMouse(input.MouseMove, 0)
	case touch.Kind == input.TouchUp:
		f.held = false
		asMouse(input.MouseUp, 1)
	}
	f.waiting = append(f.waiting, touch)
}
