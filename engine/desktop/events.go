package desktop

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hotdeck/engine/input"
)

const (
	repeatDelay    = 500 * time.Millisecond
	repeatInterval = 33 * time.Millisecond
)

// In LÖVE's order, which numbers them from 1.
var mouseButtons = [...]ebiten.MouseButton{
	ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle, ebiten.MouseButton3, ebiten.MouseButton4,
}

// eventReader turns Ebitengine's state, polled once an Update, into events.
type eventReader struct {
	queue []input.Event

	keys     [ebiten.KeyMax + 1]bool
	buttons  [len(mouseButtons)]bool
	switches [input.Quit]bool // the last Focus, MouseFocus and Visible

	pointer   pointer
	fingers   fingers
	page      page
	joysticks joystickReader
	clipboard clipboard
	closed    bool // by the game
	awake     bool
	lastWoken time.Time

	repeating  input.Event
	nextRepeat time.Time
	closing    closeRequests
}

func (r *eventReader) add(e input.Event) {
	r.clipboard.watch(e, time.Now())
	r.queue = append(r.queue, e)
}

func (r *eventReader) take(events []input.Event) []input.Event {
	events = append(events, r.queue...)
	r.queue, r.closing.unread = r.queue[:0], false
	return events
}

func (r *eventReader) read(size image.Point) {
	dragging := r.buttons != [len(mouseButtons)]bool{}
	motion, moved := r.pointer.read(image.Rectangle{Max: size}, dragging)
	r.readSwitch(input.Visible, isVisible())
	r.readSwitch(input.MouseFocus, r.pointer.inside || r.fingers.used)
	r.readSwitch(input.Focus, ebiten.IsFocused())
	if moved {
		r.fingers.used = false
		r.add(motion)
	}
	r.readKeys()
	r.readButtons()
	for _, e := range r.fingers.take(r.page.read(size)) {
		r.add(e)
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		r.readDrops(dropped)
	}
	r.stayAwake(time.Now())
	if x, y := ebiten.Wheel(); x != 0 || y != 0 {
		r.add(input.Event{Kind: input.Wheel, X: 0 - x/wheelNotch, Y: y / wheelNotch}) // -x could be a negative zero
	}
	if ebiten.IsWindowBeingClosed() {
		r.closing.ask(time.Now())
		r.add(input.Event{Kind: input.Quit})
	}
}

func (r *eventReader) readSwitch(kind input.Kind, on bool) {
	if r.switches[kind] != on {
		r.switches[kind] = on
		r.add(input.Event{Kind: kind, On: on})
	}
}

// edges orders what one key or button did since the last Update, which may be both. Up, down and up in one
// Update looks like up and down, so the last release shows only in the next, as one that is held and yet not down.
func edges(held, pressed, released, isDown bool) (upBefore, down, upAfter bool) {
	released = released || held && !isDown
	return held && released, pressed && (!held || released), !held && pressed && released
}

func (r *eventReader) readKeys() {
	var releases []input.Event // last, so that a quick Ctrl+S is still a chord
	for _, k := range keyboard {
		upBefore, down, upAfter := edges(r.keys[k.key], inpututil.IsKeyJustPressed(k.key), inpututil.IsKeyJustReleased(k.key), ebiten.IsKeyPressed(k.key))
		if !upBefore && !down {
			continue
		}
		r.keys[k.key] = down && !upAfter
		press := input.Event{Kind: input.KeyDown, Key: k.inLayout(), Scancode: k.name}
		release := press
		release.Kind = input.KeyUp
		if upBefore {
			r.add(release)
		}
		if down {
			r.add(press)
			r.repeating, r.nextRepeat = press, time.Now().Add(repeatDelay)
		}
		if upAfter {
			releases = append(releases, release)
		}
		if !r.keys[k.key] && r.repeating.Scancode == k.name {
			r.repeating = input.Event{}
		}
	}
	if now := time.Now(); r.repeating.Key != "" && now.After(r.nextRepeat) {
		r.repeating.Repeat, r.nextRepeat = true, now.Add(repeatInterval)
		r.add(r.repeating)
	}
	for _, char := range ebiten.AppendInputChars(nil) {
		r.add(input.Event{Kind: input.Text, Text: string(char)})
	}
	for _, release := range releases {
		r.add(release)
	}
}

func (r *eventReader) readButtons() {
	for i, button := range mouseButtons {
		upBefore, down, upAfter := edges(r.buttons[i],
			inpututil.IsMouseButtonJustPressed(button), inpututil.IsMouseButtonJustReleased(button), ebiten.IsMouseButtonPressed(button))
		send := func(happened bool, kind input.Kind) {
			if happened {
				r.buttons[i] = kind == input.MouseDown
				r.add(input.Event{Kind: kind, Button: i + 1, X: float64(r.pointer.at.X), Y: float64(r.pointer.at.Y)})
			}
		}
		send(upBefore, input.MouseUp)
		send(down, input.MouseDown)
		send(upAfter, input.MouseUp)
	}
}
