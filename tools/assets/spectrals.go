package main

var pale = hex(0xdcfbf0)

// spectrals are the Spirits: pale things in a mist.
var spectrals = map[string]poster{
	"obol": {teal, func(p pen) {
		p.glow(gold, 0, -4, 44)
		p.paint(brass, star(0, -4, 31, 29, 9))
		p.disc(gold, 0, -4, 27)
		p.at(0, -4, 1, 0).around(20, func(p pen) { p.disc(brass, 0, -23.5, 1.4) })
		skull(p.at(0, -5, 1.7, 0), cream)
	}},
	"knell": {red, func(p pen) {
		p.line(brown, 6, "M-46,-42 L46,-42")
		handbell(p.at(-4, -4, 3.1, 12), silver)
		p.line(ink, 1.4, "M6,18 L3,10 8,4 5,-3")
		p.mirror(func(p pen) { p.line(pink, 2, "M29,-22 Q34,-14 34,-4 M36,-26 Q41,-16 41,-6") })
	}},
	"wisp": {blue, func(p pen) {
		p.glow(sky, 0, -6, 40)
		flame(p.at(0, -10, 2.6, 0), sky, white)
		p.dots(navy, 2, "-4,3 4,3")
		p.each("-30,-26 30,-12", func(p pen) { flame(p.at(0, 0, 0.6, 0), mint, white) })
		p.mirror(func(p pen) {
			p.line(ink, 2, "M36,54 L34,22 M28,54 Q28,40 20,32 M40,54 L44,34")
			p.line(ink, 5, "M34,26 L33,15")
		})
	}},
	"nightmare": {violet, func(p pen) {
		p.fill(mint, "M-4,-34 L14,-44 12,-32 30,-34 24,-20 40,-16 30,-4 42,6 32,14 40,30 20,34")
		p.fill(ink, "M-12,54 Q-10,20 2,4 Q-8,4 -20,14 Q-36,16 -36,2 L-14,-26 -12,-42 -2,-30 C28,-28 32,14 32,54")
		p.line(pale, 1.2, "M-12,54 Q-10,20 2,4 Q-8,4 -20,14 Q-36,16 -36,2 L-14,-26 -12,-42 -2,-30")
		p.fill(red.light(), "M-16,-12 L-4,-19 Q-5,-9 -16,-12")
		p.disc(pale, -29, 4, 1.8)
	}},
	"glamour": {rose, func(p pen) {
		hand := p.at(0, -10, 1, 16)
		hand.line(gold, 7, "M0,28 L0,52")
		hand.oval(gold, 0, 0, 26, 32)
		glass := hand.within(arc(0, 0, 21, 27, 0, 360))
		for i, c := range []colour{pink, cream, mint, sky, violet} {
			glass.at(0, 0, 1, -35).box(c, 0, float64(i)*12-24, 70, 13, 0)
		}
		p.twinkle(white, -4, -12, 15)
		p.twinkles(white, 6, "-32,-36 32,24 -30,20")
	}},
	"doppelganger": {slate, func(p pen) {
		ghost(p.at(15, -10, 2.9, 8), violet.alpha(0.85))
		ghost(p.at(-13, 8, 2.9, -8), pale)
	}},
	"procession": {plum, func(p pen) {
		for i, c := range []colour{blue, teal, red} {
			royal := p.at(27-float64(i)*24, float64(i)*13-18, 0.75+float64(i)*0.18, 0)
			royal.fill(c, "M-17,34 Q-16,2 0,0 Q16,2 17,34")
			royal.line(cream, 4, "M-10,5 L0,11 10,5 M0,11 L0,32")
			skull(royal.at(0, -6, 1.1, 0), pale)
			crown(royal.at(0, -20, 0.85, 0))
		}
	}},
	"revenant": {green, func(p pen) {
		p.box(slate, 12, 6, 46, 76, 22)
		spade(p.at(16, -12, 1.1, 0), steel)
		p.line(mint, 13, "M-10,44 L-14,18")
		glove(p.at(-15, 4, 1.25, -10), mint)
		land(p, ink, 40)
	}},
	"swarm": {ochre, func(p pen) {
		moth := func(p pen) {
			p.mirror(func(p pen) {
				p.fill(pale, "M0,-2 Q8,-12 15,-8 Q15,1 2,2")
				p.fill(mint, "M0,0 Q13,2 8,10 Q2,10 0,0")
				p.disc(plum, 9, -5, 1.8)
				p.line(sand, 0.7, "M0,-4 L3,-10")
			})
			p.oval(sand, 0, 1, 1.8, 6)
		}
		moth(p.at(-4, 4, 1.8, -14))
		moth(p.at(22, -28, 1.1, 24))
		moth(p.at(-23, -32, 0.9, -30))
		moth(p.at(25, 32, 0.9, 30))
		moth(p.at(-25, 38, 0.7, -10))
	}},
	"shroud": {lagoon, func(p pen) {
		p.fill(pale, "M0,-44 C22,-44 18,-16 26,4 Q30,24 38,38 Q26,32 20,42 Q10,34 0,44 Q-10,34 -20,42 Q-26,32 -38,38 Q-30,24 -26,4 C-18,-16 -22,-44 0,-44")
		p.mirror(func(p pen) { p.line(mint.dark(), 1.6, "M12,-6 Q14,16 20,38 M4,4 Q6,22 3,38") })
		p.fill(ink, "M0,-36 C12,-32 12,-12 0,-4 C-12,-12 -12,-32 0,-36")
		p.dots(mint, 1.6, "-3.5,-22 3.5,-22")
	}},
	"dirge": {navy.light(), func(p pen) {
		for i, h := range []float64{30, 44, 58, 44, 30} {
			pipe := p.at(float64(i)*14-28, 44, 1, 0)
			pipe.box(silver, 0, -h/2-4, 11, h, 1)
			pipe.fill(slate, "M-5.5,-5 L5.5,-5 0,8")
			pipe.fill(ink, "M-3.5,-10 Q0,-24 3.5,-10")
		}
		quaver(p.at(-26, -24, 1.3, -12), mint)
		quaver(p.at(2, -36, 1.1, 0), pale)
		quaver(p.at(28, -22, 1.3, 12), mint)
	}},
	"pyre": {orange, func(p pen) {
		flame(p.at(0, -8, 3.4, 0), mint, pale)
		p.mirror(func(p pen) { flame(p.at(24, 12, 1.5, 14), teal.light(), pale) })
		pipCard(p.at(0, 6, 1.2, 12), spade, ink)
		p.line(brown, 7, "M-28,29 L28,29 M-34,45 L34,45")
		p.at(0, 37, 1, 0).row(5, 14, func(p pen) { p.disc(sand, 0, 0, 4.5) })
	}},
	"ransom": {wine, func(p pen) {
		note := p.at(0, 6, 1, -7)
		note.fill(cream, "M-29,-32 L29,-32 29,30 20,36 10,31 0,37 -12,31 -20,36 -29,32")
		for i, c := range []colour{red, ink, blue, ink, orange, teal, plum, red} {
			note.at(float64(i%4)*13-19, float64(i/4)*32-12, 1, float64(i*37%30)-15).box(c, 0, 0, 9, 10, 0)
		}
		note.row(3, 15, func(p pen) { dollar(p.at(0, 4, 1, 0), ink) })
		dagger := p.at(4, -20, 1, 35)
		dagger.fill(slate, "M0,2 L-5,-18 5,-18")
		dagger.line(gold, 4, "M-8,-19 L8,-19 M0,-19 L0,-31")
	}},
	"possession": {teal, func(p pen) {
		p.fill(mint.alpha(0.8), "M-8,0 C-30,-10 -34,-46 -4,-48 C28,-48 30,-26 16,-16 Q6,-8 8,0")
		p.mirror(func(p pen) { p.fill(ink, "M3,-30 L13,-37 Q13,-26 3,-30") })
		stageMask(p.at(0, 18, 1.15, -8), pale, 1)
		p.dots(red, 2.4, "-11,12 9.5,9")
	}},
	"changeling": {green, func(p pen) {
		p.mirror(func(p pen) {
			p.line(sand, 3, "M8,-22 Q20,-28 20,-44 M16,-29 L28,-34 M19,-35 L12,-42")
			leaf(p.at(12, -10, 0.8, 70), violet)
		})
		p.disc(violet.light(), 0, -8, 18)
		p.mirror(func(p pen) { eye(p.at(8, -10, 0.55, -18), orange) })
		p.line(ink, 1.4, "M-7,-1 Q0,5 7,-1")
		p.fill(timber, "M-34,10 L34,10 Q30,36 0,36 Q-30,36 -34,10")
		p.fill(pale, "M-22,9 L22,9 18,24 9,20 0,26 -9,20 -18,24")
		p.line(sand, 3, "M-30,36 Q0,54 30,36 M-14,34 L-16,43 M14,34 L16,43")
	}},
	"coronation": {violet, func(p pen) {
		for i, c := range []colour{red, orange, gold, mint, sky} {
			radius := 42 - 3.4*float64(i)
			p.stroke(c, 3.6, arc(0, -4, radius, radius, -85, 85))
		}
		skull(p.at(0, 20, 2.2, 0), pale)
		crown(p.at(0, -10, 1.8, 0))
	}},
	"legend": {gold, func(p pen) {
		p.glow(gold, 0, -14, 40)
		p.fill(pale, "M-5,-20 L5,-20 5,30 -5,30")
		p.fill(silver.dark(), "M0,-20 L5,-20 5,30 0,30")
		p.line(gold, 5, "M-16,-19 Q0,-25 16,-19 M0,-22 L0,-38")
		p.disc(red, 0, -42, 4.5)
		p.fill(slate, "M-36,54 L-28,30 -10,22 14,24 30,32 38,54")
		p.fill(steel, "M14,24 L30,32 38,54 8,54 16,38")
		p.twinkles(white, 7, "-26,-2 26,-34 22,6")
	}},
	"eclipse": {navy, func(p pen) {
		p.paint(orange.alpha(0.5), star(0, -4, 46, 28, 16))
		p.at(0, -4, 1, 11).paint(gold, star(0, 0, 38, 28, 16))
		p.disc(cream, 0, -4, 28)
		p.disc(ink, -1, -3, 26)
		p.twinkle(white, 19, -23, 15)
	}},
}
