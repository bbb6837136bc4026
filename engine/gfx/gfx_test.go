package gfx

import (
	"image"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

// recorder is a device that keeps the number of triangles in each batch.
type recorder struct {
	Null
	batches []int
}

func (r *recorder) Draw(b *Batch) { r.batches = append(r.batches, len(b.Indices)/3) }

func newRecorded() (*Graphics, *recorder) {
	device := new(recorder)
	g := New(device)
	g.Resize(image.Pt(100, 100), image.Pt(100, 100))
	return g, device
}

func TestDrawsShareABatchUntilThePassChanges(t *testing.T) {
	g, device := newRecorded()
	box := func() { g.Rectangle(Fill, Rect{W: 1, H: 1}, Point{}, AutoSegments) }
	box()
	g.Color, g.Transform = Color{R: 1, A: 1}, Rotation(1)
	box()
	g.Blend.Mode = BlendAdd
	box()
	g.Scissored = true // and empty
	box()
	g.Flush()
	if want := []int{4, 2}; !slices.Equal(device.batches, want) {
		t.Errorf("batches of %v triangles, want %v", device.batches, want)
	}
}

func TestAsideLeavesTheStateAlone(t *testing.T) {
	g, _ := newRecorded()
	g.LineWidth, g.Transform = 7, Translation(1, 2)
	if err := g.Push(true); err != nil {
		t.Fatal(err)
	}
	g.Aside(func() {
		if g.State != DefaultState() || g.Transform != Identity || g.Depth() != 0 {
			t.Errorf("inside, the state is %+v", g.State)
		}
		g.LineWidth = 1
	})
	if g.LineWidth != 7 || g.Transform != Translation(1, 2) || g.Depth() != 1 {
		t.Errorf("afterwards, the state is %+v", g.State)
	}
}

func TestDefaultFontFallsBackForChinese(t *testing.T) {
	g, device := newRecorded()
	font, err := g.NewDefaultFont(24)
	if err != nil {
		t.Fatal(err)
	}
	if width := font.Width("斗地主"); width != 72 || !font.Has('斗') {
		t.Errorf("three characters are %v wide, want 72", width)
	}
	if pixels, err := font.glyph('斗').source.Render('斗'); err != nil || pixels.Rect.Empty() || !slices.Contains(pixels.Pix, 0xff) {
		t.Error("the glyph is blank")
	}
	if err := g.Print(font, Text{String: "A 斗"}, Identity); err != nil {
		t.Fatal(err)
	}
	g.Flush()
	if want := []int{4}; !slices.Equal(device.batches, want) {
		t.Errorf("batches of %v triangles, want %v", device.batches, want)
	}
}

func TestGlyphsNeverOverlapInTheAtlas(t *testing.T) {
	g, _ := newRecorded()
	font, err := g.NewDefaultFont(12)
	if err != nil {
		t.Fatal(err)
	}
	pages := map[*Texture][]Rect{}
	for r := '!'; r < 0x400; r++ {
		found := font.glyph(r)
		if err := g.addToAtlas(font, found); err != nil {
			t.Fatal(err)
		}
		if found.page == nil {
			continue
		}
		a := found.from
		if !found.page.Whole().Holds(Point{a.X + a.W, a.Y + a.H}) {
			t.Fatalf("%q lies outside its page", r)
		}
		for _, b := range pages[found.page] {
			if a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H {
				t.Fatalf("%q at %v overlaps %v", r, a, b)
			}
		}
		pages[found.page] = append(pages[found.page], a)
	}
	if len(pages) < 2 {
		t.Errorf("filled %d pages, want several", len(pages))
	}
}

// The wanted values are LÖVE 11.4's. At 16 pixels the height is 18.49, which FreeType rounds twice.
func TestFontFileMetrics(t *testing.T) {
	g, _ := newRecorded()
	for size, want := range map[int][4]float32{11: {13, 11, -3, 85}, 16: {19, 16, -4, 124}, 30: {35, 29, -7, 236}} {
		font, err := g.NewFont(goregular.TTF, size)
		if err != nil {
			t.Fatal(err)
		}
		if got := [4]float32{font.Height(), font.Ascent(), font.Descent(), font.Width("Hello World 0123")}; got != want {
			t.Errorf("size %d: got %v, want %v", size, got, want)
		}
	}
}
