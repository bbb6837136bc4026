package gfx

import "image"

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
