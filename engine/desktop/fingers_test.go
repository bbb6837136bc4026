package desktop

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"hotdeck/engine/input"
)

func TestOnlyTheFirstFingerIsTheMouse(t *testing.T) {
	finger := func(kind input.Kind, number int, x float64) input.Event {
		return input.Event{Kind: kind, Finger: number, X: x}
	}
	mouse := func(kind input.Kind, button int, x float64) input.Event {
		return input.Event{Kind: kind, Button: button, X: x, Touch: true}
	}
	touches := []input.Event{
		finger(input.TouchDown, 7, 1), finger(input.TouchDown, 0, 2), finger(input.TouchMove, 7, 3),
		finger(input.TouchUp, 7, 3), finger(input.TouchMove, 0, 4), finger(input.TouchUp, 0, 4),
	}
	var f fingers
	frames := [][]input.Event{f.take(touches), f.take(nil), f.take(nil), f.take(nil)}
	want := [][]input.Event{
		{mouse(input.MouseMove, 0, 1)},
		{mouse(input.MouseDown, 1, 1), touches[0], touches[1], mouse(input.MouseMove, 0, 3), touches[2]},
		{mouse(input.MouseUp, 1, 3), touches[3], touches[4], touches[5]},
		nil,
	}
	if diff := cmp.Diff(want, frames); diff != "" {
		t.Error(diff)
	}
}
