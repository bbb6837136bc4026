// Package gfx keeps a game's drawing state, and turns shapes, textures and text into batches of
// triangles for a Device. Its geometry and font metrics follow LÖVE 11.4.
package gfx

import (
	"image"
	"math"

	"hotdeck/engine/glsl"
)

// Device is what gfx needs of a GPU.
type Device interface {
	// NewSurface makes a transparent surface. A target can also be drawn to.
	NewSurface(width, height int, target bool) Surface
	// NewEffect compiles a shader, or says why it cannot.
	NewEffect(*glsl.Program) (Effect, error)
	// Draw draws a batch, whose slices the caller reuses afterwards.
	Draw(*Batch)
	// Renderer names the graphics library in use, such as "OpenGL".
	Renderer() string
}

// Surface is a device's pixels: 8-bit RGBA, stored as given and never premultiplied.
type Surface interface {
	Write(area image.Rectangle, pixels []byte)
	Read(area image.Rectangle, pixels []byte)
	// Release frees the pixels now, rather than when the surface is collected.
	Release()
}

// Effect is a shader as a device compiled it. Only that device looks inside.
type Effect any

// Vertex is a position on the target, a position on the source in texels, and a colour.
// Without a source, U and V are what a shader gets as its texture coordinates.
type Vertex struct {
	X, Y, U, V float32
	Color
}

// Sampler is a surface and how to read it.
type Sampler struct {
	Source       Surface // nil reads as white
	Filter       Filter
	WrapX, WrapY Wrap
}

// Pass is everything that the triangles of one batch share.
type Pass struct {
	Sampler
	Blend   Blend
	Masked  Channels // those of the target that stay as they are
	Test    StencilTest
	Marking Marking
	// Blur is how much of the next smaller mipmap is mixed in, from 0 to 1.
	Blur float32
	Clip image.Rectangle
	// Wipes says that nothing of what the target held will be left.
	Wipes bool

	target    *Texture
	mipmapped *Texture // the source, if Blur needs it
	stencil   *Texture
	shader    *Shader
	// The mipmaps of target and mipmapped.
	targetLevel, sourceLevel uint8
	wireframe                bool
	dropped                  windings
}

// Batch is triangles, three indices each, to be drawn in order.
type Batch struct {
	Pass
	Target  Surface
	Smaller Surface // the mipmap that Blur mixes in, or nil
	// Stencil has the target's size and its stencil values in the red channel. It is nil unless
	// the batch tests or marks them.
	Stencil Surface
	Shading

	Vertices []Vertex
	Indices  []uint32
}

// Shading is a game's shader and its inputs.
type Shading struct {
	Effect     Effect      // nil for none
	Uniforms   [][]float64 // in the order of the Program's
	Images     [glsl.MaxImages]Sampler
	ScreenSize [4]float32
}

// Bounds is the pixels that the batch may touch.
func (b *Batch) Bounds() image.Rectangle {
	left, top, right, bottom := float32(b.Clip.Max.X), float32(b.Clip.Max.Y), float32(0), float32(0)
	for i := range b.Vertices {
		v := &b.Vertices[i]
		left, top, right, bottom = min(left, v.X), min(top, v.Y), max(right, v.X), max(bottom, v.Y)
	}
	pixel := func(v float32) int { return int(unit(v/MaxTextureSize) * MaxTextureSize) }
	if math.IsNaN(float64(left + top)) {
		return b.Clip
	}
	return image.Rect(pixel(left), pixel(top), pixel(right)+1, pixel(bottom)+1).Intersect(b.Clip)
}

// Mode describes a window.
type Mode struct {
	Width, Height       int // zero takes the desktop's
	MinWidth, MinHeight int
	Fullscreen          bool
	Resizable           bool
	Borderless          bool
	VSync               bool
	// HighDPI asks for every pixel of a dense monitor. Without it, each unit of the desktop is one pixel, enlarged.
	HighDPI bool
	// InPixels makes a pixel the game's unit, in drawing and for the pointer, in place of the desktop's.
	InPixels bool
}

// Extent is the size of a window's content, in the desktop's units and in pixels.
type Extent struct{ Window, Pixels image.Point }

// PlainExtent has one pixel to a unit.
func PlainExtent(width, height int) Extent {
	return Extent{Window: image.Pt(width, height), Pixels: image.Pt(width, height)}
}

// Units is the size that a game in this mode draws at.
func (e Extent) Units(mode Mode) image.Point {
	if mode.InPixels {
		return e.Pixels
	}
	return e.Window
}

// Display is a device with a window.
type Display interface {
	Device
	// SetMode opens or changes the window, and returns the size it got. It precedes any drawing.
	SetMode(Mode) Extent
	SetTitle(title string)
	DesktopSize() (width, height int)
	// Present shows a finished frame, and returns when it is time for the next.
	Present(frame Surface)
}

// Null is a Display that shows nothing. Its surfaces read as transparent.
type Null struct{}

// NewSurface implements Device.
func (Null) NewSurface(int, int, bool) Surface { return new(nullSurface) }

// NewEffect implements Device.
func (Null) NewEffect(program *glsl.Program) (Effect, error) { return program, nil }

// Draw implements Device.
func (Null) Draw(*Batch) {}

// Renderer implements Device.
func (Null) Renderer() string { return "none" }

// SetMode implements Display.
func (n Null) SetMode(mode Mode) Extent {
	if mode.Fullscreen || mode.Width == 0 || mode.Height == 0 {
		return PlainExtent(n.DesktopSize())
	}
	return PlainExtent(mode.Width, mode.Height)
}

// SetTitle implements Display.
func (Null) SetTitle(string) {}

// DesktopSize implements Display.
func (Null) DesktopSize() (width, height int) { return 1920, 1080 }

// Present implements Display.
func (Null) Present(Surface) {}

type nullSurface struct{ _ byte } // not empty, so that each has its own address

func (*nullSurface) Write(image.Rectangle, []byte)         {}
func (*nullSurface) Read(_ image.Rectangle, pixels []byte) { clear(pixels) }
func (*nullSurface) Release()                              {}
