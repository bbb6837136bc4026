// Package input is the events that a keyboard, a mouse and a window send, and the state that they
// add up to. Keys have LÖVE's names.
package input

// Kind is what an Event reports.
type Kind uint8

// The kinds of event, with the fields that each one sets.
const (
	KeyDown    Kind = iota // Key, Scancode, Repeat
	KeyUp                  // Key, Scancode
	Text                   // Text
	MouseMove              // X, Y
	MouseDown              // X, Y, Button
	MouseUp                // X, Y, Button
	Wheel                  // X, Y: how far it turned, right and up
	Focus                  // On
	MouseFocus             // On
	Visible                // On
	Resize                 // X, Y: the new size
	Quit
)

// Event is one thing that the player did.
type Event struct {
	Kind     Kind
	Key      string // what the key means in the player's layout
	Scancode string // the key in that place on a US keyboard
	Text     string
	X, Y     float64
	Button   int // 1 left, 2 right, 3 middle
	Repeat   bool
	On       bool
	// Linger, on a release, keeps the key or button down until State.Settle, so that a game
	// which polls sees a tap that took no time.
	Linger bool
}

// Cursor is a shape of the mouse pointer.
type Cursor uint8

// The system's cursors.
const (
	Arrow Cursor = iota
	IBeam
	Crosshair
	Hand
	SizeWE
	SizeNS
	SizeNESW
	SizeNWSE
	SizeAll
	No
)

// Device is a source of events.
type Device interface {
	// Poll appends the events that have come since the last call.
	Poll(events []Event) []Event
	SetCursor(shape Cursor, visible bool)
}

// Null is a Device that nobody touches.
type Null struct{}

// Poll implements Device.
func (Null) Poll(events []Event) []Event { return events }

// SetCursor implements Device.
func (Null) SetCursor(Cursor, bool) {}
