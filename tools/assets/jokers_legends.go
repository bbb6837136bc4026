package main

// radiance is the backdrop of a legendary joker: golden rays on the night, in a jewelled border.
func radiance(p pen, ground colour) {
	p.box(ground.mix(ink, 0.7), 0, 0, posterW, posterH, 0)
	for radius := 52.0; radius > 20; radius -= 10 {
		p.disc(ground.alpha(0.35), 0, 0, radius)
	}
	p.around(28, func(p pen) { p.fill(gold.alpha(0.4), "M0,-20 L-2.2,-72 2.2,-72") })
	p.stroke(gold, 5, chamfered(0, 86, 104, 8))
	p.stroke(cream, 0.8, chamfered(0, 77, 95, 7))
	p.each("-37,-46 37,-46 -37,46 37,46", func(p pen) {
		p.disc(gold, 0, 0, 6.5)
		diamond(p.at(0, 0, 0.42, 0), ground)
	})
}

var legends = map[string]poster{
	"aegis": {blue, func(p pen) {
		p.mirror(func(p pen) {
			p.each("31,4 28,15 23,25 17,34", func(p pen) { leaf(p.at(-4, 4, 0.8, 40), mint) })
		})
		shield := path("M0,-38 Q12,-29 26,-30 C30,10 18,30 0,42 C-18,30 -30,10 -26,-30 Q-12,-29 0,-38 Z")
		p.paint(navy, shield)
		p.within(shield).box(ink, 20, 0, 40, 100, 0)
		p.stroke(gold, 4.4, shield)
		p.at(0, -2, 1, 0).around(9, func(p pen) {
			p.line(mint, 2.2, "M0,-9 C6,-12 -4,-16 2,-19")
			p.disc(mint, 2.4, -19, 2)
		})
		p.disc(gold, 0, -2, 12)
		eye(p.at(0, -2, 0.9, 0), red)
		p.twinkle(white, -22, -28, 10)
	}},
	"genie_lamp": {violet, func(p pen) {
		p.line(sky, 5, "M-32,13 C-36,-4 -12,8 -8,-6 M-8,-6 C-2,6 24,4 22,-8")
		p.dots(sky, 11, "-12,-20 0,-28 14,-22 20,-13 4,-12 -8,-12")
		p.dots(sky.light(), 7, "-12,-23 0,-31 13,-25")
		p.twinkle(white, 3, -18, 15)
		p.twinkle(gold, 3, -18, 8)
		p.ring(brass, 3.6, 27, 22, 8)
		p.fill(gold, "M-36,13 Q-22,23 -10,17 L22,17 C26,32 12,37 8,37 L16,44 -10,44 -2,37 Q-24,34 -36,13 M-6,17 Q6,2 18,17")
		p.line(brass, 1.8, "M-8,17 L20,17")
		p.disc(cream, 6, 8, 2.8)
		p.dots(red, 2.6, "-4,26 5,27 14,26")
		p.twinkles(white, 5, "-29,-30 30,-32")
	}},
	"golden_coach": {rose, func(p pen) {
		crown(p.at(0, -35, 0.95, 0))
		p.line(brass, 3, "M-35,4 C-42,16 -24,22 0,22 C24,22 42,16 35,4")
		p.oval(ochre, 0, -3, 31, 25)
		p.oval(gold, 0, -3, 23, 25)
		p.box(cream, 0, -3, 21, 38, 10)
		p.box(navy, 0, -9, 15, 19, 7)
		p.fill(red, "M-7.5,-6 Q-8,-19 0,-18.5 Q-2,-10 -7.5,-6 M7.5,-6 Q8,-19 0,-18.5 Q2,-10 7.5,-6")
		heart(p.at(0, 8, 0.4, 0), red)
		p.mirror(func(p pen) {
			p.oval(navy, 19, -8, 4, 8)
			p.disc(wine.dark(), 21, 28, 13)
			wheel(p.at(21, 28, 1.45, 0), gold, cream)
		})
		p.twinkles(white, 7, "-26,-30 27,-27")
	}},
	"guillotine": {red, func(p pen) {
		p.box(ink.alpha(0.7), 0, 0, 36, 72, 0)
		p.line(cream, 1.4, "M0,-38 L0,-26 M26,-38 Q34,-10 30,14")
		p.fill(silver, "M-17,-24 L17,-24 17,-14 -17,2")
		p.fill(white, "M17,-19 L17,-14 -17,2 -17,-3")
		p.box(brass, 0, -26, 36, 6, 0)
		p.mirror(func(p pen) { p.box(gold, 20, 0, 7, 78, 1) })
		p.box(gold, 0, -39, 56, 8, 2)
		p.box(brass, 0, 22, 34, 20, 0)
		p.line(ink, 1, "M-17,22 L17,22")
		p.disc(ink, 0, 22, 6.5)
		p.box(gold, 0, 39, 62, 7, 2)
		blossom(p.at(-22, 32, 0.85, 0), red, wine)
		blossom(p.at(22, 32, 0.85, 30), white, gold)
		p.twinkle(white, -12, -3, 10)
	}},
	"phoenix": {hex(0x8a2a9a), func(p pen) {
		p.at(0, 8, 1, 180).fan(5, 20, func(p pen, i int) { leaf(p.stretched(0.9, 1.9), []colour{red, gold}[i%2]) })
		p.mirror(func(p pen) {
			for i, c := range []colour{red, orange, gold} {
				p.at(4, 0, 1-0.25*float64(i), 58).fan(5, 16, func(p pen, feather int) {
					leaf(p.stretched(1.1, 2.35-0.16*float64(feather)), c)
				})
			}
		})
		flame(p.at(-2, -33, 0.85, -25), orange, gold)
		p.fill(cream, "M0,20 C-14,4 -4,-8 -5,-22 C-4,-31 6,-31 7,-25 L14,-21 5,-19 C4,-8 14,4 0,20")
		p.disc(ink, 2, -24.5, 1.4)
		gem(p.at(0, 2, 0.42, 0), red)
		p.twinkles(gold, 5, "-28,30 28,30")
	}},
}
