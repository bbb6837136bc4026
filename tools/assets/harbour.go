package main

// harbourPictures draws the add-on's art, in the roguelike's manner.
func harbourPictures() gallery {
	g := gallery{}
	g.addPosters(".", sunburst, harbourJokers)
	g.add("undertow", 84, 84, func(p pen) {
		bigChip(p, teal.mix(ink, 0.3), cream, teal, 8)
		p.line(cream, 3, "M-19,-11 Q-14,-18 -9.5,-11 Q-5,-5 0,-11 Q5,-18 9.5,-11 Q14,-5 19,-11")
		p.line(gold, 4, "M12,-1 C12,12 0,12 -8,12")
		p.fill(gold, "M-18,12 L-7,4 -7,20")
	})
	g.add("lodestar", posterW, posterH, func(p pen) {
		p.box(hex(0x0e1130), 0, 0, posterW, posterH, 0)
		scatter(7, 46, func(x, y, chance float64) { p.twinkle(white.alpha(0.8), x, y, 1+2.6*chance*chance) })
		p.glow(lagoon, 0, 0, 44)
		p.paint(brass, star(0, 0, 34, 9, 8))
		p.paint(gold, star(0, 0, 45, 12, 4))
		globe := p.at(0, 0, 0.62, 0).within(circle(0, 0, 30))
		globe.disc(sky, 0, 0, 31)
		bands(globe, lagoon)
		globe.ring(ink.alpha(0.4), 24, -9, -8, 44)
	})
	return g
}

var harbourJokers = map[string]poster{
	"lighthouse": {navy, func(p pen) {
		p.mirror(func(p pen) { p.fill(gold.alpha(0.55), "M0,-27 L46,-42 46,-12") })
		tower := p.within(path("M-8,-18 L8,-18 15,42 -15,42"))
		tower.box(cream, 0, 12, 32, 62, 0)
		tower.line(red, 8, "M-16,0 L16,-8 M-16,18 L16,10 M-16,36 L16,28")
		p.box(gold, 0, -27, 13, 14, 1)
		p.disc(white, 0, -27, 4)
		p.fill(red, "M-11,-33 L0,-45 11,-33")
		p.box(ink, 0, -19, 23, 4, 1)
		p.fill(steel, "M-30,54 L-22,38 -8,36 14,38 24,41 32,54")
		waves(p, lagoon, 46)
	}},
	"lobster_pot": {teal, func(p pen) {
		const dome = "M-33,32 C-36,-22 36,-22 33,32 Z"
		p.line(sand, 2, "M0,-8 C-14,-20 16,-24 14,-36")
		p.disc(cream, 14, -39, 8)
		p.within(circle(14, -39, 8)).box(red, 14, -39, 18, 5, 0)
		p.fill(ink.alpha(0.45), dome)
		p.mirror(func(p pen) {
			p.line(red, 3, "M3,20 Q14,22 16,12")
			p.oval(red, 16, 7, 5.5, 8)
			p.line(teal.dark(), 1.6, "M16,-1 L16,7")
			p.line(red, 1.4, "M2,10 Q3,2 8,-2 M5,25 L13,29")
		})
		p.oval(red, 0, 20, 7, 12)
		p.dots(white, 1.6, "-2.6,12 2.6,12")
		p.line(sand, 1.2, "M-24,32 Q-26,2 -12,-6 M24,32 Q26,2 12,-6 M-32,18 L-22,18 M32,18 L22,18 M-27,4 L-20,4 M27,4 L20,4")
		p.line(timber.light(), 3.4, dome)
		p.box(timber, 0, 34, 74, 7, 2)
	}},
	"mainsail": {coral, func(p pen) {
		p.line(brown, 2.4, "M-3,-44 L-3,26")
		p.fill(gold, "M-2,-46 L13,-42 -2,-38")
		const sail = "M0,-36 Q30,-14 32,17 L0,17"
		p.fill(cream, sail)
		p.within(path(sail)).line(navy, 4, "M0,-8 L34,-12 M0,3 L34,-1")
		p.fill(white, "M-6,-30 Q-14,-2 -32,17 L-6,17")
		p.fill(navy, "M-36,22 L36,22 Q30,38 20,40 L-24,40")
		p.line(gold, 1.6, "M-31,27 L32,27")
		waves(p, blue, 38)
	}},
	"tide_clock": {blue, func(p pen) {
		p.ring(gold, 3, 0, -39, 6)
		p.disc(brass, 0, 2, 37)
		p.disc(gold, 0, 2, 34)
		face := p.at(0, 2, 1, 0).within(circle(0, 0, 30))
		face.disc(navy, 0, 0, 31)
		face.disc(cream, -11, -13, 8)
		face.disc(navy, -7, -15, 7)
		waves(face, lagoon, 8)
		face.around(12, func(p pen) { p.line(cream, 1.6, "M0,-29 L0,-25") })
		face.at(0, 0, 1, 40).fill(red, "M0,-25 L4,0 0,8 -4,0")
		face.disc(gold, 0, 0, 3.4)
	}},
	"gull": {lagoon, func(p pen) {
		p.box(timber, -2, 46, 30, 22, 3)
		p.line(sand, 2.4, "M-17,43 L13,45 M-17,48 L13,50")
		p.line(orange, 2.4, "M-7,18 L-7,34 -2,34 M2,18 L2,34 7,34")
		p.fill(white, "M-40,-2 Q-14,-4 0,-10 L2,-24 22,-24 C26,4 18,22 -4,22 Q-24,20 -40,-2")
		p.disc(white, 12, -25, 10.5)
		p.fill(silver, "M-34,-1 Q-10,-10 6,-2 C10,14 -14,20 -34,-1")
		p.fill(ink, "M-43,-7 L-26,-3 -25,7")
		coin(p.at(35, -15, 0.62, 0))
		p.fill(orange, "M20,-29 Q36,-28 37,-21 L20,-22")
		p.disc(ink, 14, -28, 1.9)
	}},
}
