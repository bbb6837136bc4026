package main

import (
	"image"
	"image/color"
	"math"
	"testing"

	"hotdeck/engine/sound"
)

// inked is the area that a picture covers, in pixels.
func inked(picture *image.RGBA) float64 {
	area := 0.0
	for i := 3; i < len(picture.Pix); i += 4 {
		area += float64(picture.Pix[i]) / 255
	}
	return area
}

func TestShapesCoverTheirArea(t *testing.T) {
	for name, c := range map[string]struct {
		paint func(pen)
		area  float64
	}{
		"turned square": {func(p pen) { p.at(3, 4, 2, 30).fill(red, "M-10,-10 L10,-10 10,10 -10,10") }, 1600},
		"curve":         {func(p pen) { p.fill(red, "M-30,0 Q0,60 30,0") }, 1200},
		"crossed lines": {func(p pen) { p.line(red, 10, "M-30,0 L30,0 M0,30 L0,-30") }, 1100 + 50*math.Pi},
		"clipped disc":  {func(p pen) { p.within(rounded(25, 0, 50, 100, 0)).disc(red, 0, 0, 40) }, 800 * math.Pi},
	} {
		p := newPen(100, 100, 1)
		c.paint(p)
		if got := inked(p.image); math.Abs(got/c.area-1) > 0.02 {
			t.Errorf("%s covers %.0f pixels, want %.0f", name, got, c.area)
		}
	}
}

func TestPaletteKeepsColoursClose(t *testing.T) {
	p := newPen(posterW, posterH, 2)
	sunburst(p, gold)
	tarots["mimic"].figure(p)
	reduced := paletted(p.image)
	for i, index := range reduced.Pix {
		got, want := reduced.Palette[index].(color.RGBA), p.image.Pix[4*i:4*i+4]
		for channel, value := range []uint8{got.R, got.G, got.B, got.A} {
			if math.Abs(float64(value)-float64(want[channel])) > 16 {
				t.Fatalf("pixel %d is %v, want about %v", i, got, want)
			}
		}
	}
}

func TestTheRunnerDecodesEverySound(t *testing.T) {
	for _, set := range []map[string][]voice{sounds, duelSounds} {
		for name, voices := range set {
			if _, err := sound.Decode(wav(mix(voices))); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}
