package gfx

import (
	"image"
	"testing"
)

// workshop is a device that counts its surfaces, and keeps what it drew.
type workshop struct {
	Null
	surfaces int
	drawn    []Batch
}

func (w *workshop) NewSurface(width, height int, target bool) Surface {
	w.surfaces++
	return w.Null.NewSurface(width, height, target)
}

func (w *workshop) Draw(b *Batch) {
	w.drawn = append(w.drawn, Batch{Pass: b.Pass, Vertices: append([]Vertex(nil), b.Vertices...)})
}

func newWorkshop() (*Graphics, *workshop) {
	device := new(workshop)
	g := New(device)
	g.Resize(image.Pt(100, 100), image.Pt(100, 100))
	device.surfaces = 0
	return g, device
}

func blankImage(t *testing.T, g *Graphics, side int, mipmaps bool) *Texture {
	t.Helper()
	texture, err := g.NewImage(image.NewNRGBA(image.Rect(0, 0, side, side)), mipmaps)
	if err != nil {
		t.Fatal(err)
	}
	return texture
}

func drawWhole(t *testing.T, g *Graphics, texture *Texture) {
	t.Helper()
	if err := g.Draw(texture, texture.Whole(), Identity); err != nil {
		t.Fatal(err)
	}
}

func TestAnImageReachesTheDeviceWhenItIsFirstDrawn(t *testing.T) {
	g, device := newWorkshop()
	counted := 0
	g.OnTexels = func(texels *Texels) { counted += texels.Bytes() }
	texture := blankImage(t, g, 4, true)
	if device.surfaces != 0 || counted != 0 || texture.Levels() != 3 {
		t.Errorf("undrawn, it has %d surfaces, %d bytes and %d levels", device.surfaces, counted, texture.Levels())
	}
	drawWhole(t, g, texture)
	drawWhole(t, g, texture)
	if device.surfaces != 3 || counted != 4*(16+4+1) {
		t.Errorf("drawn, it has %d surfaces and %d bytes", device.surfaces, counted)
	}
}

func TestAdoptChangesOnlyTheDrawsThatFollow(t *testing.T) {
	g, device := newWorkshop()
	held := blankImage(t, g, 4, true)
	held.Filter.Mag, held.WrapX = Nearest, Repeat
	drawWhole(t, g, held)
	g.Adopt(held, blankImage(t, New(Null{}), 9, false))
	drawWhole(t, g, held)
	g.Flush()
	before, after := device.drawn[0], device.drawn[1]
	if before.Source == after.Source || before.Vertices[3].X != 4 || after.Vertices[3].X != 9 || after.Vertices[3].U != 9 {
		t.Errorf("drew %v and then %v", before.Vertices, after.Vertices)
	}
	if after.Filter != Nearest || after.WrapX != Repeat || held.Mipmapping.On || device.surfaces != 3+1 {
		t.Errorf("afterwards it is %+v, and the device has %d surfaces", held, device.surfaces)
	}
}

func TestARunOfSpritesNoticesEveryChange(t *testing.T) {
	for name, change := range map[string]func(*Graphics, *Texture){
		"filter":  func(_ *Graphics, texture *Texture) { texture.Filter.Mag = Nearest },
		"wrap":    func(_ *Graphics, texture *Texture) { texture.WrapY = Repeat },
		"mipmaps": func(_ *Graphics, texture *Texture) { texture.Mipmapping = Mipmapping{On: true, Sharpness: -1} },
		"state":   func(g *Graphics, _ *Texture) { g.Blend.Mode = BlendAdd },
		"marking": func(g *Graphics, _ *Texture) { g.marking.On = true },
	} {
		g, device := newWorkshop()
		texture := blankImage(t, g, 4, true)
		texture.Mipmapping.On = false
		drawWhole(t, g, texture)
		drawWhole(t, g, texture)
		change(g, texture)
		drawWhole(t, g, texture)
		g.Flush()
		if len(device.drawn) != 2 || len(device.drawn[0].Vertices) != 8 {
			t.Errorf("%s: drew %+v", name, device.drawn)
		}
	}
}
