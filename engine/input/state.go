package input

import (
	"math"
	"slices"
)

// Two presses of a button this close in time and place are a double click.
const (
	doubleClickSeconds = 0.5
	doubleClickPixels  = 32
)

// State is what events have added up to. The zero State has nothing held, in a window that is
// visible and has the focus.
type State struct {
	X, Y                         float64
	Unfocused, MouseAway, Hidden bool
	// Clicks counts the presses in the latest quick series: 2 for a double click.
	Clicks int

	held        []Event
	lastPress   Event
	lastPressAt float64
}

// Apply takes in an event that came at now, in seconds.
func (s *State) Apply(e Event, now float64) {
	switch e.Kind {
	case KeyDown:
		s.hold(e)
	case KeyUp, MouseUp:
		s.release(e)
	case MouseMove:
		s.X, s.Y = e.X, e.Y
	case MouseDown:
		last := s.lastPress
		near := max(math.Abs(e.X-last.X), math.Abs(e.Y-last.Y)) <= doubleClickPixels
		if e.Button != last.Button || !near || now-s.lastPressAt > doubleClickSeconds {
			s.Clicks = 0
		}
		s.Clicks, s.lastPress, s.lastPressAt = s.Clicks+1, e, now
		s.hold(e)
	case Focus:
		s.Unfocused = !e.On
	case MouseFocus:
		s.MouseAway = !e.On
	case Visible:
		s.Hidden = !e.On
	}
}

func (s *State) hold(e Event) {
	s.held = slices.DeleteFunc(s.held, func(h Event) bool { return h.Scancode == e.Scancode && h.Button == e.Button })
	s.held = append(s.held, e)
}

func (s *State) release(e Event) {
	s.hold(e)
	if !e.Linger {
		s.held = s.held[:len(s.held)-1]
	}
}

// Settle lets go of whatever lingers.
func (s *State) Settle() {
	s.held = slices.DeleteFunc(s.held, func(h Event) bool { return h.Linger })
}

// Releases gives the events that would let go of every key and button that is held.
func (s *State) Releases() (events []Event) {
	for _, e := range s.held {
		switch e.Kind {
		case KeyDown:
			events = append(events, Event{Kind: KeyUp, Key: e.Key, Scancode: e.Scancode})
		case MouseDown:
			events = append(events, Event{Kind: MouseUp, X: s.X, Y: s.Y, Button: e.Button})
		}
	}
	return events
}

// KeyDown reports whether a key is held.
func (s *State) KeyDown(key string) bool {
	return slices.ContainsFunc(s.held, func(h Event) bool { return h.Key == key })
}

// ScancodeDown reports whether the key in a place is held.
func (s *State) ScancodeDown(scancode string) bool {
	return slices.ContainsFunc(s.held, func(h Event) bool { return h.Scancode == scancode })
}

// ButtonDown reports whether a mouse button is held.
func (s *State) ButtonDown(button int) bool {
	return button > 0 && slices.ContainsFunc(s.held, func(h Event) bool { return h.Button == button })
}
