package gfx

import "image"

// Monitor is one of the desktop's screens.
type Monitor struct {
	Name          string
	Width, Height int
}

// WindowState is how much of the desktop a window has.
type WindowState uint8

// The states of a window. SetMode brings a closed one back.
const (
	WindowNormal WindowState = iota
	WindowMinimized
	WindowMaximized
	WindowClosed
)

// Windowing is a Display whose window lies on a desktop.
type Windowing interface {
	// Monitors lists at least one, and the primary one first.
	Monitors() []Monitor
	// Position is that of the window's content, from the corner of its monitor.
	Position() (at image.Point, monitor int)
	Move(to image.Point, monitor int)
	State() WindowState
	// SetState asks for a state, which the desktop may give later or never.
	SetState(WindowState)
	// SetIcon keeps the picture.
	SetIcon(*image.NRGBA)
	RequestAttention()
	// KeepAwake reports whether the monitors will now be kept from sleeping.
	KeepAwake(wanted bool) bool
}

// WindowingOf gives a display's own Windowing. One that has none gets a desktop that nobody sees,
// with one monitor, where the window stays as it was last put.
func WindowingOf(display Display) Windowing {
	if own, ok := display.(Windowing); ok {
		return own
	}
	return &unseenDesktop{display: display}
}

type unseenDesktop struct {
	display Display
	at      image.Point
	state   WindowState
}

func (d *unseenDesktop) Monitors() []Monitor {
	width, height := d.display.DesktopSize()
	return []Monitor{{Name: "headless", Width: width, Height: height}}
}

func (d *unseenDesktop) Position() (image.Point, int) { return d.at, 0 }
func (d *unseenDesktop) Move(to image.Point, _ int)   { d.at = to }
func (d *unseenDesktop) State() WindowState           { return d.state }
func (d *unseenDesktop) SetState(state WindowState)   { d.state = state }
func (*unseenDesktop) SetIcon(*image.NRGBA)           {}
func (*unseenDesktop) RequestAttention()              {}
func (*unseenDesktop) KeepAwake(bool) bool            { return false }
