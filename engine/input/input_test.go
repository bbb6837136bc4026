package input

import "testing"

func TestClicksCountQuickPressesInOnePlace(t *testing.T) {
	var s State
	for i, c := range []struct {
		now, x       float64
		button, want int
	}{{0, 0, 1, 1}, {0.2, 5, 1, 2}, {0.4, 5, 1, 3}, {1, 5, 1, 1}, {1.1, 99, 1, 1}, {1.2, 99, 2, 1}} {
		if s.Apply(Event{Kind: MouseDown, X: c.x, Button: c.button}, c.now); s.Clicks != c.want {
			t.Errorf("press %d: %d clicks, want %d", i, s.Clicks, c.want)
		}
	}
}

func TestKeysAreHeldByPlace(t *testing.T) {
	var s State
	s.Apply(Event{Kind: KeyDown, Key: "z", Scancode: "w"}, 0)
	if !s.KeyDown("z") || !s.ScancodeDown("w") || s.KeyDown("w") || s.ButtonDown(0) {
		t.Errorf("held: %+v", s.held)
	}
	s.Apply(Event{Kind: KeyUp, Key: "w", Scancode: "w"}, 0) // the layout has changed meanwhile
	if s.KeyDown("z") {
		t.Error("the key is stuck")
	}
}
