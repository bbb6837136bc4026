// Package input is what a keyboard, a mouse, a touch screen, joysticks and a window send, and the
// state that it adds up to. Keys and gamepad buttons have LÖVE's names.
package input

import (
	"image"
	"io/fs"
)

// Kind is what an Event reports.
type Kind uint8

// The kinds of event, with the fields that each one sets.
const (
	KeyDown    Kind = iota // Key, Scancode, Repeat
	KeyUp                  // Key, Scancode
	Text                   // Text
	MouseMove              // X, Y, and perhaps DX, DY
	MouseDown              // X, Y, Button
	MouseUp                // X, Y, Button
	Wheel                  // X, Y: how far it turned, right and up
	Focus                  // On
	MouseFocus             // On
	Visible                // On
	Resize                 // X, Y: the new size
	Quit
	TouchDown  // Finger, X, Y
	TouchMove  // Finger, X, Y
	TouchUp    // Finger, X, Y
	FileDrop   // Text: its path; Files, in which it is "."
	FolderDrop // Text: its path; Files
)

// Event is one thing that the player did.
type Event struct {
	Kind     Kind
	Key      string // what the key means in the player's layout
	Scancode string // the key in that place on a US keyboard
	Text     string
	X, Y     float64
	DX, DY   float64 // how far a captive mouse moved, which the window's edge does not limit
	Finger   int
	Files    fs.FS
	Button   int // 1 left, 2 right, 3 middle
	Repeat   bool
	On       bool
	// Touch marks a mouse event that a finger made.
	Touch bool
	// Linger, on a release, keeps the key or button down until State.Settle, so that a game
	// which polls sees a tap that took no time.
	Linger bool

	Pixels image.Point // of a Resize, whose X and Y are in the desktop's units; zero if they are the same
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
	// PollJoysticks appends the state of each joystick that is plugged in. One that has changed
	// several times since the last call may come several times, oldest first.
	PollJoysticks(states []Joystick) []Joystick
}

// Desktop is a Device with a player at it.
type Desktop interface {
	// KeyAt names the key at a scancode in the player's layout.
	KeyAt(scancode string) string
	// SetCursorPicture replaces the cursor's shape, until the next SetCursor.
	SetCursorPicture(picture *image.NRGBA, hotSpot image.Point)
	// HoldPointer keeps the pointer in the window. A relative one is hidden, and reports DX and DY.
	HoldPointer(grabbed, relative bool)
	MovePointer(to image.Point)
	// Pasted reads the clipboard, which may hold a password, only if the player has just pressed the
	// keys that paste. Any goroutine may call it, and SetClipboard.
	Pasted() (text string, ok bool)
	SetClipboard(text string)
}

// Null is a Device that nobody touches.
type Null struct{}

// Poll implements Device.
func (Null) Poll(events []Event) []Event { return events }

// SetCursor implements Device.
func (Null) SetCursor(Cursor, bool) {}

// PollJoysticks implements Device.
func (Null) PollJoysticks(states []Joystick) []Joystick { return states }
