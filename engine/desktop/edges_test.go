package desktop

import "testing"

// Each frame is what a button does in it, and is told to edges as Ebitengine would tell it.
func TestAButtonThatIsUpNeverStaysHeld(t *testing.T) {
	for _, frames := range [][]string{{"d", "u"}, {"du"}, {"d", "udu"}, {"dud", "u"}, {"d", "ud", "udu"}, {"dudu", "d", "u"}} {
		held, isDown, presses := false, false, 0
		for _, frame := range append(frames, "") {
			var pressed, released bool
			for _, move := range frame {
				isDown = move == 'd'
				pressed, released = pressed || isDown, released || !isDown
			}
			upBefore, down, upAfter := edges(held, pressed, released, isDown || pressed)
			if held = (held && !upBefore || down) && !upAfter; down {
				presses++
			}
		}
		if held || presses == 0 {
			t.Errorf("after %q it is held: %v, with %d presses", frames, held, presses)
		}
	}
}
