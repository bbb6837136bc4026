// Package gfx keeps a game's drawing state, and turns shapes, textures and text into batches of
// triangles for a Device. Its geometry and font metrics follow LÖVE 11.4.
package gfx

import "image"

// Device is what gfx needs of a GPU.
type Device interface {
	// NewSurface makes a transparent surface. A target can also be drawn to.
	NewSurface(width, height int, target bool) Surface
	// Draw draws a batch, whose slices the caller reuses afterwards.
	Draw(*Batch)
}

// Surface is a device's pixels: 8-bit RGBA, stored as given and never premultiplied.
type Surface interface {
	Write(area image.Rectangle, pixels []byte)
	Read(pixels []byte)
	// Release frees the pixels now, rather than when the surface is collected.
	Release()
}

// Vertex is a position on the target, a position on the source in texels, and a colour.
type Vertex struct {
	X, Y, U, V float32
	Color
}

// Pass is everything that the triangles of one batch share.
type Pass struct {
	Target       Surface
	Source       Surface // nil for plain colour
	Filter       Filter
	WrapX, WrapY Wrap
	Blend        Blend
	Clip         image.Rectangle
}

// Batch is triangles, three indices each, to be drawn in order.
type Batch struct {
	Pass
	Vertices []Vertex
	Indices  []uint32
}

// Mode describes a window.
type Mode struct {
	Width, Height       int // zero takes the desktop's
	MinWidth, MinHeight int
	Fullscreen          bool
	Resizable           bool
	Borderless          bool
	VSync               bool
}

// Display is a device with a window.
type Display interface {
	Device
	// SetMode opens or changes the window, and returns the size it got. It precedes any drawing.
	SetMode(Mode) (width, height int)
	SetTitle(title string)
	DesktopSize() (width, height int)
	// Present shows a finished frame, and returns when it is time for the next.
	Present(frame Surface)
}

// Null is a Display that shows nothing. Its surfaces read as transparent.
type Null struct{}

// NewSurface implements Device.
func (Null) NewSurface(int, int, bool) Surface { return new(nullSurface) }

// Draw implements Device.
func (Null) Draw(*Batch) {}

// SetMode implements Display.
func (n Null) SetMode(mode Mode) (width, height int) {
	if mode.Fullscreen || mode.Width == 0 || mode.Height == 0 {
		return n.DesktopSize()
	}
	return mode.Width, mode.Height
}

// SetTitle implements Display.
func (Null) SetTitle(string) {}

// DesktopSize implements Display.
func (Null) DesktopSize() (width, height int) { return 1920, 1080 }

// Present implements Display.
func (Null) Present(Surface) {}

type nullSurface struct{ _ byte } // not empty, so that each has its own address

func (*nullSurface) Write(image.Rectangle, []byte) {}
func (*nullSurface) Read(pixels []byte)            { clear(pixels) }
func (*nullSurface) Release()                      {}
