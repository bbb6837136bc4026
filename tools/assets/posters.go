package main

// The size of the picture on a joker, consumable or voucher, in design pixels.
const posterW, posterH = 90, 108

// A poster is a figure on a coloured ground.
type poster struct {
	ground colour
	figure func(pen)
}

// A backdrop is the pattern that the posters of one kind share.
type backdrop func(p pen, ground colour)

func sunburst(p pen, ground colour) {
	p.box(ground, 0, 0, posterW, posterH, 0)
	p.around(14, func(p pen) { p.fill(white.alpha(0.09), "M0,0 L-9,-80 9,-80") })
	p.disc(white.alpha(0.1), 0, 0, 37)
}

func mist(p pen, ground colour) {
	p.box(ground.mix(ink, 0.75), 0, 0, posterW, posterH, 0)
	for radius := 60.0; radius > 20; radius -= 11 {
		p.disc(ground.alpha(0.22), 0, -4, radius)
	}
	for _, y := range []float64{32, 42} {
		p.at(0, y, 1, 0).fill(mint.alpha(0.13), "M-45,0 C-25,-12 -15,8 5,0 C20,-7 32,-8 45,0 L45,30 -45,30")
		p = p.stretched(-1, 1)
	}
}

// raised paints a figure over its own shadow.
func raised(p pen, figure func(pen)) {
	w, h := float64(p.image.Rect.Dx()), float64(p.image.Rect.Dy())
	alone := p
	alone.image = newPen(w, h, 1).image
	figure(alone)
	p.shade(rounded(0, 0, w, h, 0), func(x, y float64) colour {
		px, py := alone.apply(x-2, y-2.5)
		return ink.alpha(0.3 * float64(alone.image.RGBAAt(int(px), int(py)).A) / 255)
	})
	figure(p)
}

func (g gallery) addPosters(folder string, behind backdrop, posters map[string]poster) {
	for key, poster := range posters {
		g.add(folder+"/"+key, posterW, posterH, func(p pen) {
			behind(p, poster.ground)
			raised(p, poster.figure)
		})
	}
}

var frames = map[string]struct{ body, trim colour }{
	"joker": {cream, brass}, "planet": {navy, sky}, "tarot": {plum, gold},
	"spectral": {hex(0x10303c), mint}, "voucher": {hex(0x17523a), gold}, "pack": {wine, silver},
}

// addFrames makes the frames that go over a poster, with a band below it for the name.
func (g gallery) addFrames() {
	for kind, frame := range frames {
		g.add("frames/"+kind, cardW, cardH, func(p pen) {
			window := chamfered(-11, posterW-2, posterH-2, 7)
			p.paint(frame.body, card)
			p.replacing().paint(none, window)
			p.stroke(frame.trim, 1.4, window)
			p.within(card).stroke(frame.trim.alpha(0.7), 1.6, card)
			if kind == "voucher" {
				p.mirror(func(p pen) { perforate(p.at(50, 0, 1, 90)) })
			}
		})
	}
	g.add("frames/gem", 14, 14, func(p pen) {
		p.paint(hex(0x404040), star(0, 0, 7, 7, 2))
		p.paint(hex(0xd0d0d0), star(0, 0, 5.4, 5.4, 2))
		p.fill(white, "M0,-5.4 L0,0 5.4,0 M0,5.4 L0,0 -5.4,0")
	})
}

func perforate(p pen) { p.replacing().row(13, 9.6, func(p pen) { p.disc(none, 0, 0, 2.8) }) }
