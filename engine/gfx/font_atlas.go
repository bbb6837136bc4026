package gfx

import (
	"fmt"
	"image"
)

// glyphBorder is the clear pixels around a glyph. Its quad takes in one of them, so that filtering fades it out evenly.
const glyphBorder = 2

// atlas packs glyphs into rows, and starts a new page when one is full.
type atlas struct {
	side      int
	page      *Texture
	next      image.Point
	rowBottom int
}

func (a *atlas) reserve(g *Graphics, size image.Point) image.Rectangle {
	if a.page != nil && a.next.X+size.X > a.page.width {
		a.next = image.Pt(0, a.rowBottom)
	}
	if a.page == nil || size.X > a.page.width || a.next.Y+size.Y > a.page.height {
		*a = atlas{side: a.side, page: g.newTexture(max(a.side, size.X), max(a.side, size.Y), false)}
	}
	area := image.Rectangle{Min: a.next, Max: a.next.Add(size)}
	a.next.X, a.rowBottom = area.Max.X, max(a.rowBottom, area.Max.Y)
	return area
}

// addToAtlas puts a glyph on the device, at its first use. Measuring alone never does.
func (g *Graphics) addToAtlas(f *Font, found *glyph) error {
	pixels, err := found.source.Render(found.r)
	if err != nil {
		return err
	}
	if !pixels.Rect.Empty() {
		size := pixels.Rect.Inset(-glyphBorder).Size()
		if err := CheckSize(size.X, size.Y); err != nil {
			return fmt.Errorf("the glyph for %q is too large: %w", found.r, err)
		}
		area := f.atlas.reserve(g, size)
		found.page, found.from = f.atlas.page, rectOf(area.Inset(1))
		// At the top and the left, LÖVE makes that pixel of border a whole unit wide.
		ink, pixel := rectOf(pixels.Rect), 1/found.source.density
		found.to = Rect{ink.X*pixel - 1, ink.Y*pixel - 1, (ink.W+1)*pixel + 1, (ink.H+1)*pixel + 1}
		g.trace.write(found.page.levels[0], area, bordered(pixels, found.source.Outlined).Pix)
	}
	found.uploaded = true
	return nil
}

// bordered surrounds a glyph with clear pixels. A white one needs them white, or filtering would darken its edge.
func bordered(pixels *image.NRGBA, white bool) *image.NRGBA {
	padded := image.NewNRGBA(pixels.Rect.Inset(-glyphBorder))
	if white {
		for i := 0; i < len(padded.Pix); i += 4 {
			copy(padded.Pix[i:], []byte{255, 255, 255})
		}
	}
	left := pixels.Rect.Min.X
	for y := pixels.Rect.Min.Y; y < pixels.Rect.Max.Y; y++ {
		copy(padded.Pix[padded.PixOffset(left, y):], pixels.Pix[pixels.PixOffset(left, y):][:4*pixels.Rect.Dx()])
	}
	return padded
}

func rectOf(r image.Rectangle) Rect {
	return Rect{float32(r.Min.X), float32(r.Min.Y), float32(r.Dx()), float32(r.Dy())}
}
