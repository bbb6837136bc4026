package main

// curios are the jokers that show a small object.
var curios = map[string]poster{
	"spark": {red, func(p pen) {
		p.paint(orange, star(0, 0, 40, 21, 12))
		p.paint(gold, star(0, 0, 29, 18, 12))
		p.fill(ink, "M10,-38 L-18,6 -3,6 -10,38 19,-9 3,-9")
		p.fill(white, "M7,-28 L-13,3.4 0,3.4 -5,25 14.4,-6.4 0,-6.4")
	}},
	"ballast": {blue, func(p pen) {
		p.ring(ink, 6, 0, -23, 11)
		p.fill(ink, "M-21,-14 L21,-14 33,34 -33,34")
		p.fill(slate, "M-21,-14 L-12,-14 -20,34 -33,34")
		p.box(navy, 0, 34, 70, 6, 2)
		p.disc(sky, 3, 9, 13)
		p.at(3, 9, 1, 0).around(6, func(p pen) { p.box(white, 0, -11, 4.5, 4, 0) })
		p.disc(blue, 3, 9, 7)
	}},
	"prism": {ink, func(p pen) {
		p.line(white, 3, "M-48,10 L-12,-2")
		for i, c := range []colour{red, orange, gold, green, sky, violet} {
			p.at(0, -4, 1, float64(i)*7.5-4).fill(c, "M0,0 L70,-4.8 70,4.8")
		}
		p.fill(navy.mix(sky, 0.35), "M0,-32 L30,26 -30,26")
		p.fill(white.alpha(0.3), "M0,-32 L-8,26 -30,26")
		p.line(white, 2, "M0,-32 L30,26 -30,26 Z")
		p.twinkle(white, 0, -32, 10)
	}},
	"twin_cherries": {teal, func(p pen) {
		p.line(gold, 2.6, "M-17,8 Q-12,-18 6,-34 Q8,-10 18,12")
		p.fill(mint, "M6,-34 Q20,-44 34,-28 Q18,-20 6,-34")
		for _, at := range []point{{-17, 18}, {17, 22}} {
			p.disc(wine, at.x, at.y, 16)
			p.disc(red, at.x-1.2, at.y-1.2, 14.3)
			p.stroke(white, 2.4, arc(at.x, at.y, 10, 10, 280, 325))
		}
	}},
	"locket": {wine, func(p pen) {
		for i := 0.0; i < 7; i++ {
			p.mirror(func(p pen) { p.ring(gold, 1.3, 4+i*4.2, -23-i*4.8, 2.4) })
		}
		p.ring(gold, 2.4, 0, -14, 6)
		heart(p.at(0, 12, 3, 0), gold)
		heart(p.at(0, 11.5, 2.4, 0), red)
		p.disc(ink, 0, 8, 4)
		p.fill(ink, "M0,6 L3.4,20 -3.4,20")
		p.twinkle(white, -17, -6, 7)
	}},
	"cameo": {plum, func(p pen) {
		p.stretched(0.8, 1).around(22, func(p pen) { p.disc(gold, 0, -40, 5) })
		p.oval(brass, 0, 0, 31, 39)
		p.oval(coral, 0, 0, 27, 35)
		p.fill(cream, "M-4,-23 C6,-25 12,-18 11,-11 L16,-3 12,-2 13,1 11,3 Q12,10 3,8 L3,14 14,24 Q0,32 -16,22 Q-6,14 -7,4")
		p.fill(skin, "M10,-17 C4,-31 -20,-24 -16,-6 Q-14,4 -6,4 Q0,-12 10,-17")
		p.disc(skin, -17, -14, 6.5)
		p.line(brass, 1, "M5,-9 Q7,-7.5 9,-9")
	}},
	"tiara": {rose, func(p pen) {
		for i, size := range []float64{0.68, 0.86, 1.05, 0.86, 0.68} {
			leaf := p.at(0, 34, 1, float64(i-2)*21).at(0, -22, size, 0)
			leaf.line(silver, 3, "M0,2 Q-14,-20 0,-40 Q14,-20 0,2")
			leaf.disc(white, 0, -43, 4)
			diamond(leaf.at(0, -19, 0.6, 0), sky)
		}
		p.line(white, 7, "M-30,27 Q0,4 30,27")
		gem(p.at(0, 17, 0.9, 0), blue)
	}},
	"candle": {navy, func(p pen) {
		p.disc(gold.alpha(0.16), 0, -24, 26)
		p.disc(gold.alpha(0.22), 0, -24, 17)
		p.box(cream, 0, 12, 20, 42, 2)
		p.line(white, 4.5, "M-8,-7 L-8,6 M-2,-7 L-2,-1 M8,-7 L8,12 M-8,-7 L8,-7")
		p.box(skin, 3, 22, 5, 20, 2)
		flame(p.at(0, -24, 1.15, 0), orange, cream)
		p.ring(brass, 3, 28, 27, 7)
		p.fill(gold, "M-28,32 L28,32 Q24,43 0,43 Q-24,43 -28,32")
	}},
	"piggy_bank": {green, func(p pen) {
		p.line(pink.mix(red, 0.3), 9, "M-16,22 L-17,34 M12,22 L13,34")
		p.line(pink, 2, "M-30,6 C-42,4 -38,-8 -34,-2 Q-34,4 -41,0")
		p.oval(pink, -2, 9, 30, 23)
		p.fill(pink.mix(red, 0.3), "M8,-10 L19,-21 23,-4")
		p.box(pink.mix(red, 0.3), 30, 11, 12, 14, 4)
		p.disc(ink, 17, 3, 2.2)
		p.line(wine, 2.6, "M-12,-8 L2,-9")
		coin(p.at(-6, -29, 1.2, -12))
	}},
	"horseshoe": {forest, func(p pen) {
		const shoe = "M-18,-30 C-42,8 -20,30 0,30 C20,30 42,8 18,-30"
		p.line(brass, 15, shoe)
		p.at(-0.8, -1, 1, 0).line(gold, 11.5, shoe)
		p.mirror(func(p pen) {
			p.at(19, -32, 1, -20).box(gold, 0, 0, 19, 8, 2)
			for _, at := range []point{{24.5, -15}, {27.5, 0}, {23.5, 15}, {12, 26}} {
				p.disc(brown, at.x, at.y, 1.8)
			}
		})
		p.twinkle(white, 0, -2, 12)
	}},
	"signet": {teal, func(p pen) {
		p.ring(brass, 9, 0, 15, 22)
		p.ring(gold, 5, -1, 14, 22)
		p.fill(gold, "M-26,4 L-20,-20 20,-20 26,4 Q0,-14 -26,4")
		p.paint(brass, chamfered(-19, 46, 38, 11))
		p.paint(wine, chamfered(-19, 37, 29, 8))
		crown(p.at(0, -19, 1.1, 0))
		p.twinkle(white, 23, -35, 8)
	}},
	"orrery": {navy, func(p pen) {
		p.line(brass, 4, "M0,-8 L0,40")
		p.fill(gold, "M-20,46 Q-4,42 -3,32 L3,32 Q4,42 20,46")
		for i, c := range []colour{red, mint, sky} {
			radius := 17 + 9*float64(i)
			x, y := polar(radius, 60+float64(i)*125)
			p.ring(gold, 1.2, 0, -9, radius)
			p.stroke(brass, 1.4, shape{{{0, -9}, {x, y - 9}}})
			p.disc(c, x, y-9, 4+float64(i))
		}
		p.paint(orange, star(0, -9, 13, 8, 10))
		p.disc(gold, 0, -9, 8)
	}},
	"satchel": {ochre, func(p pen) {
		p.line(ink, 4, "M-26,0 C-30,-52 30,-52 26,0")
		p.at(-7, -12, 1, -14).box(plum, 0, 0, 18, 26, 2)
		p.at(8, -11, 1, 12).box(cream, 0, 0, 18, 26, 2)
		p.box(brown, 0, 16, 64, 46, 7)
		p.fill(timber, "M-33,-8 L33,-8 33,12 Q33,20 24,20 L-24,20 Q-33,20 -33,12")
		p.mirror(func(p pen) {
			p.box(ink, 17, 11, 6, 38, 1)
			p.stroke(gold, 2, rounded(17, 19, 10, 9, 1.5))
		})
	}},
}
