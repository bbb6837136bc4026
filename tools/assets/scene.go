package main

import (
	"math"
	"math/rand/v2"

	"golang.org/x/image/font/sfnt"
)

const sceneW, sceneH = 1280, 720

// addScene makes the backdrop: a card table on a roof, under a moon that is also a clock.
func (g gallery) addScene(font *sfnt.Font) {
	scene := newPen(sceneW, sceneH, 1.5)
	p := scene.at(130, 0, 1, 0) // the middle of the play area, right of the sidebar
	night(p)
	moon(p.at(0, -20, 1, 0))
	skyline(p, 3, hex(0x2a2358), 190, 0)
	skyline(p, 8, hex(0x151638), 130, 0.3)
	table(p)
	g["scene/backdrop"] = paletted(scene.image)

	g.add("scene/hand", 12, 150, func(p pen) { p.fill(white, "M0,-75 L5.5,-40 2.5,66 6,70 0,75 -6,70 -2.5,66 -5.5,-40") })
	g.add("scene/beam", 40, 120, func(p pen) {
		p.shade(rounded(0, 0, 40, 120, 0), func(x, y float64) colour {
			reach := (60 - y) / 120
			return white.alpha(clamp((1-math.Abs(x)/(1+19*reach))*4) * (1 - reach))
		})
	})
	g.add("scene/twinkle", 24, 24, func(p pen) { p.twinkle(white, 0, 0, 12) })
	g.add("scene/title", 240, 76, func(p pen) {
		p.at(0, -14, 1, 0).paint(cream, lettering(font, "MIDNIGHT", 24, 7))
		p.at(0, 30, 1, 0).shade(lettering(font, "ANTE", 52, 4), func(_, y float64) colour {
			return ramp((y+38)/38, hex(0xffe9a8), gold, brass)
		})
		p.mirror(func(p pen) {
			p.line(brass, 1.6, "M80,2 L116,2 M80,11 L108,11 M80,20 L100,20")
			p.twinkle(gold, 102, -22, 7)
		})
	})
	g.add("scene/icon", 32, 32, func(p pen) {
		p.box(navy, 0, 0, 32, 32, 7)
		spade(p.at(0, 0, 1.15, 0), gold)
	})
	g.add("frames/placeholder", posterW, posterH, func(p pen) { // grey, for the view to tint
		sunburst(p, hex(0xc8c8c8))
		p.paint(white, star(0, 0, 38, 29, 12))
		p.disc(hex(0x484848), 0, 0, 26)
		p.ring(white, 0.8, 0, 0, 23)
	})
}

func night(p pen) {
	p.shade(rounded(0, 0, 2*sceneW, sceneH, 0), func(_, y float64) colour {
		return ramp((y+360)/470, hex(0x0a0c24), hex(0x151947), hex(0x33286b), hex(0x74397a))
	})
	scatter(4, 190, func(x, y, chance float64) {
		p.twinkle(cream.alpha(0.2+0.5*chance), x*16, y*3-170, 1.2+3*math.Pow(chance, 5))
	})
}

func moon(p pen) {
	glow := hex(0xc9b8f0)
	for _, radius := range []float64{290, 235, 195} {
		p.disc(glow.alpha(0.035), 0, 0, radius)
	}
	p.disc(glow.alpha(0.17), 0, 0, 165)
	p.ring(gold.alpha(0.4), 1.5, 0, 0, 165)
	p.ring(gold.alpha(0.2), 1, 0, 0, 128)
	p.around(60, func(p pen) { p.box(gold.alpha(0.3), 0, -155, 1.2, 8, 0) })
	p.around(12, func(p pen) { p.fill(gold.alpha(0.45), "M-4,-159 L4,-159 0,-134") })
}

// skyline stands stepped towers along the horizon, lower in the middle so that the moon shows.
func skyline(p pen, seed uint64, wall colour, tallest, lit float64) {
	const horizon = 130
	p.box(wall, 0, horizon+50, 2*sceneW, 100, 0)
	random := rand.New(rand.NewPCG(seed, 0))
	for x := -790.0; x < 540; {
		w := 38 + 34*random.Float64()
		h := 30 + tallest*(0.45+0.55*random.Float64())*clamp(0.15+math.Abs(x+w/2)/420)
		tower := p.at(x+w/2, horizon-h, 1, 0)
		tower.box(wall, 0, h, w, 2*h, 0)
		tower.box(wall, 0, 0, w*0.68, 18, 0)
		if random.IntN(2) == 0 {
			tower.box(wall, 0, 0, w*0.36, 38, 0)
			tower.fill(wall, "M-3,-18 L0,-48 3,-18")
		}
		for y := 10.0; y < h; y += 11 {
			for column := -1.5; column < 2; column++ {
				if random.Float64() < lit {
					tower.box(gold.alpha(0.2+0.4*random.Float64()), column*w/5, y, 3.5, 5.5, 0)
				}
			}
		}
		x += w + 5*random.Float64() - 1
	}
}

func table(p pen) {
	edge := func(inset float64) shape { return arc(0, 420, 1150-inset, 340-inset, 0, 360) }
	p.paint(hex(0x2b1424), edge(0))
	p.stroke(hex(0x5a2c3a), 2, edge(2))
	p.paint(brass, edge(15))
	p.shade(edge(17), func(x, y float64) colour {
		return ramp(math.Hypot(x/760, (y-210)/330), hex(0x14675f), hex(0x0f4f50), hex(0x092a38))
	})
	p.stroke(gold.alpha(0.25), 1.2, edge(30))
	fan := p.within(edge(36)).at(0, 400, 1, 0)
	for degrees := -84.0; degrees <= 84; degrees += 8 {
		fan.at(0, 0, 1, degrees).fill(white.alpha(0.022), "M0,0 L-32,-900 32,-900")
	}
}

// addSkin makes the interface's nine-slices, which are white for the view to tint, and the glow behind a card.
func (g gallery) addSkin() {
	g.add("skin/plate", 36, 36, func(p pen) { p.paint(white, chamfered(0, 36, 36, 6)) })
	g.add("skin/edge", 36, 36, func(p pen) { p.stroke(white, 1.5, chamfered(0, 34.5, 34.5, 5.6)) })
	g.add("skin/trim", 36, 36, func(p pen) {
		p.stroke(white, 1.5, chamfered(0, 34.5, 34.5, 5.6))
		p.stroke(white.alpha(0.35), 1, chamfered(0, 27, 27, 4))
	})
	g.add("skin/button", 36, 36, func(p pen) {
		p.paint(hex(0x8c8c8c), chamfered(0, 36, 36, 6))
		p.paint(white, chamfered(-2, 36, 32, 6))
		p.paint(hex(0xe4e4e4), chamfered(-1.25, 36, 30.5, 6))
	})
	g.add("skin/scallop", 40, 32, func(p pen) { p.fill(white, "M-20,-16 L20,-16 20,2 C20,20 -20,20 -20,2") })
	g.add("skin/glow", cardW+28, cardH+28, func(p pen) {
		p.shade(rounded(0, 0, cardW+28, cardH+28, 0), func(x, y float64) colour {
			outside := math.Hypot(max(0, math.Abs(x)-cardW/2+12), max(0, math.Abs(y)-cardH/2+12))
			t := clamp((26 - outside) / 20)
			return white.alpha(t * t * (3 - 2*t))
		})
	})
}
