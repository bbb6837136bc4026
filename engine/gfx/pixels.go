package gfx

import (
	"image"
	"image/color"
	"image/draw"
)

// Straight converts a decoded image to 8-bit straight alpha. Transparent pixels keep their
// colour, which shows when they are filtered together with their neighbours.
func Straight(source image.Image) *image.NRGBA {
	bounds := source.Bounds()
	if ready, ok := source.(*image.NRGBA); ok && bounds.Min == (image.Point{}) {
		return ready
	}
	pixels := image.NewNRGBA(image.Rectangle{Max: bounds.Size()})
	if opaque, ok := source.(interface{ Opaque() bool }); ok && opaque.Opaque() {
		// With no transparency the two layouts agree, and package draw is fast only for this one.
		draw.Draw((*image.RGBA)(pixels), pixels.Rect, source, bounds.Min, draw.Src)
		return pixels
	}
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			c := source.At(bounds.Min.X+x, bounds.Min.Y+y)
			if deep, ok := c.(color.NRGBA64); ok {
				c = color.NRGBA{uint8(deep.R >> 8), uint8(deep.G >> 8), uint8(deep.B >> 8), uint8(deep.A >> 8)}
			}
			pixels.Set(x, y, c)
		}
	}
	return pixels
}

// halved averages each block of four pixels.
func halved(from *image.NRGBA) *image.NRGBA {
	width, height := from.Rect.Dx(), from.Rect.Dy()
	to := image.NewNRGBA(image.Rect(0, 0, max(width/2, 1), max(height/2, 1)))
	for y := range to.Rect.Dy() {
		top, bottom := from.Pix[2*y*from.Stride:], from.Pix[min(2*y+1, height-1)*from.Stride:]
		for i := range to.Stride {
			left, right := i/4*8+i%4, min(i/4*2+1, width-1)*4+i%4
			sum := int(top[left]) + int(top[right]) + int(bottom[left]) + int(bottom[right])
			to.Pix[y*to.Stride+i] = uint8((sum + 2) / 4)
		}
	}
	return to
}
