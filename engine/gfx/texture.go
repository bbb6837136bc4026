package gfx

import (
	"fmt"
	"image"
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

// TextureKind is what a texture is for.
type TextureKind uint8

// The kinds of texture.
const (
	ImageKind TextureKind = iota // a font's pages too
	CanvasKind
	StencilKind // a canvas of stencil values
	Internal    // the screen, and the stencil buffers that nobody named
)

// Texture is an image or a canvas, and how it is sampled.
type Texture struct {
	*Texels
	Filter              Filtering
	Mipmapping          Mipmapping
	WrapX, WrapY, WrapZ Wrap
	Handle              any // the caller's own name for it

	// These say how it was made.
	Kind       TextureKind
	Mipmaps    MipmapMode
	Unreadable bool // a canvas that can only be drawn to

	size    image.Point     // in the units that it is drawn in
	density float32         // pixels to a unit
	stale   bool            // whether it was drawn to since its automatic mipmaps were made
	marked  image.Rectangle // where stencil values may be other than 0
}

// CheckSize refuses a size that no texture can have.
func CheckSize(width, height int) error {
	if width < 1 || height < 1 || width > MaxTextureSize || height > MaxTextureSize {
		return fmt.Errorf("a size of %dx%d is not possible; each side must be from 1 to %d", width, height, MaxTextureSize)
	}
	return nil
}

// NewCanvas makes a transparent texture that can be drawn to, with so many pixels to a unit.
func (g *Graphics) NewCanvas(width, height int, density float32, mipmaps MipmapMode) (*Texture, error) {
	if err := CheckDensity(density); err != nil {
		return nil, err
	}
	across, down := int(float64(width)*float64(density)+0.5), int(float64(height)*float64(density)+0.5)
	if err := CheckSize(across, down); err != nil {
		return nil, err
	}
	t := g.textureOf(newTexels(across, down, mipmaps != NoMipmaps), mipmaps)
	t.Kind, t.size, t.density = CanvasKind, image.Pt(width, height), density
	g.makeSurfaces(t.Texels, true)
	return t, nil
}

// CheckDensity refuses a count of pixels to a unit that no texture can have.
func CheckDensity(density float32) error {
	if density >= 1.0/MaxTextureSize && density <= MaxTextureSize {
		return nil
	}
	return fmt.Errorf("a DPI scale of %g is not possible", density)
}

// NewImage makes a texture that takes over pixels, which must not be a sub-image. Its mipmaps are
// the smaller ones given, or else are computed.
func (g *Graphics) NewImage(pixels *image.NRGBA, mipmaps bool, smaller ...*image.NRGBA) (*Texture, error) {
	if err := CheckSize(pixels.Rect.Dx(), pixels.Rect.Dy()); err != nil {
		return nil, err
	}
	mode := NoMipmaps
	if mipmaps || len(smaller) > 0 {
		mode = ManualMipmaps
	}
	texels := newTexels(pixels.Rect.Dx(), pixels.Rect.Dy(), mode != NoMipmaps)
	texels.waiting = append([]*image.NRGBA{pixels}, smaller...)
	if len(smaller) > 0 && len(texels.waiting) != texels.Levels() {
		return nil, fmt.Errorf("the image does not have all required mipmap levels (expected %d, got %d)", texels.Levels(), len(texels.waiting))
	}
	for level, given := range texels.waiting {
		if got, want := given.Rect.Size(), texels.Bounds(level).Max; got != want {
			return nil, fmt.Errorf("mipmap level %d is %dx%d, and must be %dx%d", level+1, got.X, got.Y, want.X, want.Y)
		}
	}
	return g.textureOf(texels, mode), nil
}

func (g *Graphics) newTexture(width, height int, target bool) *Texture {
	t := g.textureOf(newTexels(width, height, false), NoMipmaps)
	g.makeSurfaces(t.Texels, target)
	return t
}

func (g *Graphics) textureOf(texels *Texels, mipmaps MipmapMode) *Texture {
	t := &Texture{Texels: texels, Filter: g.DefaultFilter, Mipmaps: mipmaps, size: texels.Bounds(0).Max, density: 1}
	if mipmaps != NoMipmaps {
		t.Mipmapping = g.DefaultMipmap
	}
	g.textures.Add(t)
	return t
}

// Size gives the texture's size as it is drawn, which is in pixels at a Density of 1.
func (t *Texture) Size() (width, height int) { return t.size.X, t.size.Y }

// Density is how many of the texture's pixels make one unit of its Size.
func (t *Texture) Density() float32 { return t.density }

// SetDensity changes the size at which an image is drawn. It must pass CheckDensity.
func (t *Texture) SetDensity(density float32) {
	t.density = density
	t.size = image.Pt(max(int(float32(t.width)/density+0.5), 1), max(int(float32(t.height)/density+0.5), 1))
}

// Write replaces a part of one level with pixels, which must fit and not be a sub-image.
func (g *Graphics) Write(t *Texture, level int, corner image.Point, pixels *image.NRGBA) {
	g.Flush()
	g.upload(t.Texels)
	t.changes += g.trace.write(t.levels[level], image.Rectangle{Min: corner, Max: corner.Add(pixels.Rect.Size())}, pixels.Pix)
}

// Read copies a texture's pixels back from the device.
func (g *Graphics) Read(t *Texture) *image.NRGBA { return g.ReadPart(t, 0, t.Bounds(0)) }

// ReadPart is Read for an area inside one level.
func (g *Graphics) ReadPart(t *Texture, level int, area image.Rectangle) *image.NRGBA {
	g.Flush()
	g.upload(t.Texels)
	g.refreshMipmaps(t)
	pixels := image.NewNRGBA(image.Rectangle{Max: area.Size()})
	t.levels[level].Read(area, pixels.Pix)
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
	w, h := float32(t.size.X), float32(t.size.Y)
	return Quad{Rect{W: w, H: h}, Point{w, h}}
}
