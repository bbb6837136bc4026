package gfx

import (
	"errors"
	"fmt"
	"image"
	"math"
)

// MaxTextureSize is the greatest width or height of a texture.
const MaxTextureSize = 8192

// Filter is how a texture is sampled between its texels.
type Filter uint8

// The filters.
const (
	Linear Filter = iota
	Nearest
)

// Filtering is the filters for a texture drawn smaller and larger than it is.
type Filtering struct {
	Min, Mag   Filter
	Anisotropy float32
}

// Wrap is what lies beyond a texture's edge.
type Wrap uint8

// The wrap modes.
const (
	Clamp Wrap = iota
	Repeat
	MirroredRepeat
	ClampZero
)

// Texture is an image or a canvas on the device.
type Texture struct {
	Filter       Filtering
	WrapX, WrapY Wrap
	Handle       any // the caller's own name for it

	width, height int
	levels        []Surface // the full size, then any mipmaps, each half the last
}

// CheckSize refuses a size that no texture can have.
func CheckSize(width, height int) error {
	if width < 1 || height < 1 || width > MaxTextureSize || height > MaxTextureSize {
		return fmt.Errorf("a size of %dx%d is not possible; each side must be from 1 to %d", width, height, MaxTextureSize)
	}
	return nil
}

// NewCanvas makes a transparent texture that can be drawn to.
func (g *Graphics) NewCanvas(width, height int) (*Texture, error) {
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	return g.newTexture(width, height, true), nil
}

// NewImage copies pixels, which must not be a sub-image, into a texture.
func (g *Graphics) NewImage(pixels *image.NRGBA, mipmaps bool) (*Texture, error) {
	if err := CheckSize(pixels.Rect.Dx(), pixels.Rect.Dy()); err != nil {
		return nil, err
	}
	t := g.newTexture(pixels.Rect.Dx(), pixels.Rect.Dy(), false)
	t.levels[0].Write(pixels.Rect, pixels.Pix)
	for mipmaps && len(pixels.Pix) > 4 {
		pixels = halved(pixels)
		level := g.device.NewSurface(pixels.Rect.Dx(), pixels.Rect.Dy(), false)
		level.Write(pixels.Rect, pixels.Pix)
		t.levels = append(t.levels, level)
	}
	return t, nil
}

func (g *Graphics) newTexture(width, height int, target bool) *Texture {
	t := &Texture{Filter: g.DefaultFilter, width: width, height: height}
	if g.OnTexture != nil {
		g.OnTexture(t)
	}
	t.levels = []Surface{g.device.NewSurface(width, height, target)}
	return t
}

// Size gives the texture's size in pixels.
func (t *Texture) Size() (width, height int) { return t.width, t.height }

// Levels counts the full size and its mipmaps.
func (t *Texture) Levels() int { return len(t.levels) }

// Read copies a texture's pixels back from the device.
func (g *Graphics) Read(t *Texture) *image.NRGBA {
	g.Flush()
	pixels := image.NewNRGBA(image.Rect(0, 0, t.width, t.height))
	t.levels[0].Read(pixels.Pix)
	return pixels
}

// Screenshot reads the screen as a window shows it, opaque.
func (g *Graphics) Screenshot() *image.NRGBA {
	pixels := g.Read(g.screen)
	for i := 3; i < len(pixels.Pix); i += 4 {
		pixels.Pix[i] = 255
	}
	return pixels
}

// Quad is a part of a texture, measured as if the texture had the reference size.
type Quad struct {
	Rect
	Reference Point
}

// Whole is the quad that covers a texture.
func (t *Texture) Whole() Quad {
	w, h := float32(t.width), float32(t.height)
	return Quad{Rect{W: w, H: h}, Point{w, h}}
}

var errSelfDraw = errors.New("cannot render a Canvas to itself")

// Draw draws a part of a texture, placed by m.
func (g *Graphics) Draw(t *Texture, part Quad, m Matrix) error {
	if t == g.Canvas {
		return errSelfDraw
	}
	g.sprite(t, part, g.Transform.Times(m), g.Color.Truncated())
	return nil
}

func (g *Graphics) sprite(t *Texture, part Quad, m Matrix, color Color) {
	x, y := m.stretch()
	pass, size := g.texturedPass(t, max(float32(t.width)/(part.Reference.X*x), float32(t.height)/(part.Reference.Y*y)))
	u, v := size.X/part.Reference.X, size.Y/part.Reference.Y
	g.quad(pass, m, Rect{W: part.W, H: part.H}, Rect{part.X * u, part.Y * v, part.W * u, part.H * v}, color)
}

// texturedPass picks the filter and the mipmap for drawing t at so many texels to a pixel, and
// returns that mipmap's size. Choosing once a draw is exact for affine transforms.
func (g *Graphics) texturedPass(t *Texture, density float32) (Pass, Point) {
	pass, level := g.pass(), 0
	pass.Filter, pass.WrapX, pass.WrapY = t.Filter.Mag, t.WrapX, t.WrapY
	if density > 1.001 {
		pass.Filter = t.Filter.Min
		if len(t.levels) > 1 {
			const sharpness = 0.25 // of two levels, lean to the larger
			level = int(min(math.Log2(float64(density))+0.5-sharpness, float64(len(t.levels)-1)))
		}
	}
	pass.Source = t.levels[level]
	return pass, Point{float32(max(t.width>>level, 1)), float32(max(t.height>>level, 1))}
}
