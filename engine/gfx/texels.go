package gfx

import "image"

// Texels is a texture's pixels. An image's reach the device when they are first needed, so that
// one that is never drawn costs only its decoding.
type Texels struct {
	width, height int
	levels        []Surface      // the full size, then any mipmaps, each half the last
	waiting       []*image.NRGBA // the first levels, while the device has none
	changes       uint64         // see Graphics.Changes
}

func newTexels(width, height int, mipmaps bool) *Texels {
	levels := 1
	for mipmaps && max(width, height)>>levels > 0 {
		levels++
	}
	return &Texels{width: width, height: height, levels: make([]Surface, levels)}
}

// Levels counts the full size and its mipmaps.
func (t *Texels) Levels() int { return len(t.levels) }

// Bounds is the pixels of one level.
func (t *Texels) Bounds(level int) image.Rectangle {
	return image.Rectangle{Max: image.Pt(max(t.width>>level, 1), max(t.height>>level, 1))}
}

// Bytes is the memory that all the levels take.
func (t *Texels) Bytes() (bytes int) {
	for level := range t.levels {
		size := t.Bounds(level).Max
		bytes += 4 * size.X * size.Y
	}
	return bytes
}

func (g *Graphics) makeSurfaces(t *Texels, target bool) {
	if g.OnTexels != nil {
		g.OnTexels(t)
	}
	for level := range t.levels {
		size := t.Bounds(level).Max
		t.levels[level] = g.device.NewSurface(size.X, size.Y, target || level > 0)
	}
}

// upload must precede any use of an image's levels.
func (g *Graphics) upload(t *Texels) {
	if t.waiting != nil {
		g.uploadWaiting(t)
	}
}

func (g *Graphics) uploadWaiting(t *Texels) {
	g.makeSurfaces(t, false)
	var pixels *image.NRGBA
	for level, surface := range t.levels {
		if level < len(t.waiting) {
			pixels = t.waiting[level]
		} else {
			pixels = halved(pixels)
		}
		g.trace.write(surface, t.Bounds(level), pixels.Pix)
	}
	t.waiting = nil
}

// Adopt makes the image t show another's pixels, at that one's size, wherever t is held. It keeps
// its own filters and wrap modes. The two then share their pixels, so once drawn they need one device.
func (g *Graphics) Adopt(t, other *Texture) {
	g.Flush()
	if (t.Mipmaps == NoMipmaps) != (other.Mipmaps == NoMipmaps) {
		t.Mipmapping = other.Mipmapping
	}
	t.Texels, t.size, t.density, t.Mipmaps = other.Texels, other.size, other.density, other.Mipmaps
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
