// Package bitmap holds pixels in memory, in the formats that LÖVE's ImageData has, and reads and
// writes image files. Alpha is straight throughout, and transparent pixels keep their colour.
package bitmap

import "image"

// Color is red, green, blue and alpha. Only the floating-point formats go beyond 0 to 1.
type Color [4]float64

// Bitmap is rows of pixels, top first, with no gaps. Copies of one share its pixels.
type Bitmap struct {
	Format        Format
	Width, Height int
	Pix           []byte
}

// New makes a bitmap whose bytes are all zero.
func New(width, height int, format Format) Bitmap {
	return Bitmap{format, width, height, make([]byte, width*height*format.Size())}
}

// Of shares the pixels of an image, which must not be a sub-image.
func Of(pixels *image.NRGBA) Bitmap {
	return Bitmap{RGBA8, pixels.Rect.Dx(), pixels.Rect.Dy(), pixels.Pix}
}

// NRGBA shares the pixels if they are RGBA8, and otherwise converts them.
func (b Bitmap) NRGBA() *image.NRGBA {
	if b.Format != RGBA8 {
		converted := New(b.Width, b.Height, RGBA8)
		converted.Paste(b, b.Bounds(), image.Point{})
		b = converted
	}
	return &image.NRGBA{Pix: b.Pix, Stride: 4 * b.Width, Rect: b.Bounds()}
}

// Bounds starts at (0, 0).
func (b Bitmap) Bounds() image.Rectangle { return image.Rect(0, 0, b.Width, b.Height) }

// At reads a pixel within the bounds. A colour that the format lacks is 0, and alpha 1.
func (b Bitmap) At(x, y int) Color { return b.Format.load(b.run(x, y, 1)) }

// Set writes a pixel within the bounds.
func (b Bitmap) Set(x, y int, c Color) { b.Format.store(b.run(x, y, 1), c) }

func (b Bitmap) run(x, y, pixels int) []byte {
	size := b.Format.Size()
	return b.Pix[(y*b.Width+x)*size:][:pixels*size]
}

// Paste copies an area of source so that its corner lands on a point, leaving out what is beyond
// either bitmap. Rows go top first, even when source is b. It counts the pixels copied.
func (b Bitmap) Paste(source Bitmap, area image.Rectangle, corner image.Point) int {
	shift := corner.Sub(area.Min)
	area = area.Intersect(source.Bounds()).Intersect(b.Bounds().Sub(shift))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, to := source.run(area.Min.X, y, area.Dx()), b.run(area.Min.X+shift.X, y+shift.Y, area.Dx())
		switch {
		case source.Format == b.Format:
			copy(to, from)
		case source.Format == RGBA16 && b.Format == RGBA8: // LÖVE keeps the high byte, and does not round
			for i := range to {
				to[i] = from[2*i+1]
			}
		case source.Format == RGBA32F && b.Format == RGBA8: // and here it works in single precision
			for i := range to {
				to[i] = uint8(float32(scaled(unpackFloat(littleEndian(from[4*i:][:4]), 32), 255)) + 0.5)
			}
		default:
			for x := area.Min.X; x < area.Max.X; x++ {
				b.Set(x+shift.X, y+shift.Y, source.At(x, y))
			}
		}
	}
	return area.Dx() * area.Dy()
}
