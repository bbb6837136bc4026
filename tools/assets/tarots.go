package main

// Each tarot shows the tool of its trade.
var tarots = map[string]poster{
	"porter": {blue, func(p pen) {
		p.stroke(gold, 3, rounded(0, -28, 16, 14, 4))
		p.box(cream, 0, -14, 44, 26, 4)
		p.box(brown, 0, 18, 66, 38, 4)
		p.mirror(func(p pen) {
			p.box(red, 13, -14, 4, 26, 0)
			p.box(gold, 21, 18, 5, 38, 0)
		})
		p.disc(sky, -2, 18, 9)
		p.line(navy, 2.4, "M-7,18 L3,18 M-2,13 L-2,23")
	}},
	"kindler": {wine, func(p pen) {
		p.mirror(func(p pen) { p.line(timber, 8, "M-26,40 L26,27") })
		flame(p.at(0, -5, 3, 0), orange, gold)
		flame(p.at(0, 15, 0.9, 0), cream, white)
	}},
	"mimic": {violet, func(p pen) {
		p.line(brown, 3.5, "M-46,18 L46,12")
		p.line(mint, 5, "M-20,0 C-38,10 -34,38 -18,36 C-6,34 -10,20 -19,25")
		p.line(green, 4, "M-10,2 L-6,15 M12,0 L16,13")
		p.fill(mint, "M-24,4 C-22,-28 6,-28 14,-18 L18,-28 Q36,-18 38,-4 Q10,10 -24,4")
		for i, c := range []colour{red, orange, blue} {
			p.at(float64(i)*9-13, -7, 1, 8).box(c, 0, 0, 4.5, 17, 2)
		}
		p.disc(cream, 24, -12, 5)
		p.disc(ink, 25, -12, 2)
	}},
	"glazier": {teal, func(p pen) {
		gem(p.at(0, 2, 3.5, 0), sky)
		p.twinkle(white, 24, -30, 11)
		p.twinkle(white, -26, 24, 7)
	}},
	"smith": {steel, func(p pen) {
		p.fill(silver, "M-38,4 L32,4 32,14 Q12,16 14,28 L24,38 -20,38 -10,28 Q-8,18 -18,17 Q-32,14 -38,4")
		p.paint(gold, star(-6, -2, 15, 5, 7))
		hammer := p.at(-2, -24, 1, -25)
		hammer.line(timber, 5, "M0,0 L38,0")
		hammer.box(cream, 0, 0, 15, 26, 2)
	}},
	"mason": {hex(0x9a6a4a), func(p pen) {
		for i := range 9 {
			p.box(silver.mix(slate, float64(i*7%5)/6), float64(i%3*30+i/3%2*14-37), float64(14+i/3*15), 28, 13, 2)
		}
		trowel := p.at(0, -20, 1, -25)
		trowel.fill(white, "M-32,4 L4,-10 10,4 4,16")
		trowel.line(ink, 2.5, "M0,3 L12,3 16,-4 22,-4")
		trowel.line(wine, 7, "M22,-4 L38,-4")
	}},
	"gilder": {hex(0x8a4a1c), func(p pen) {
		for _, at := range []point{{-19, 28}, {19, 28}, {0, 9}} {
			ingot := p.at(at.x, at.y, 1, 0)
			ingot.fill(gold, "M-14,-9 L14,-9 19,9 -19,9")
			ingot.fill(cream, "M-14,-9 L14,-9 15,-5 -15,-5")
		}
		coin(p.at(0, -24, 1.6, 0))
		p.twinkle(white, 27, -8, 8)
	}},
	"charmer": {forest, func(p pen) {
		p.line(mint, 9, "M0,24 C-30,8 22,-2 6,-16 C-4,-24 -12,-34 4,-36")
		p.oval(mint, 8, -35, 11, 7)
		p.disc(ink, 10, -37, 1.6)
		p.line(red, 1.4, "M19,-34 L26,-33 30,-36 M26,-33 L29,-29")
		p.fill(gold, "M-22,20 L22,20 Q32,34 18,46 L-18,46 Q-32,34 -22,20")
		p.line(brass, 2, "M-23,21 L23,21 M-24,30 L24,30 M-22,38 L22,38")
		shamrock(p.at(-26, -18, 0.8, 20), gold)
	}},
	"sexton": {slate, func(p pen) {
		crescent(p.at(-27, -34, 1.1, 0), cream)
		land(p, brown, 36)
		p.box(silver, -27, 26, 20, 30, 9)
		p.line(slate, 2, "M-27,18 L-27,31 M-32,23 L-22,23")
		tool := p.at(10, 0, 1, 14)
		tool.line(sand, 5, "M0,6 L0,-32 M0,-32 Q-10,-34 -8,-44 L8,-44 Q10,-34 0,-32")
		spade(tool.at(0, 19, 2.1, 180), ink)
	}},
	"suitor": {rose, func(p pen) {
		p.at(0, 36, 1, 0).fan(3, 26, func(p pen, i int) {
			p.line(mint, 2.5, "M0,0 L0,-50")
			heart(p.at(0, -52-10*float64(i%2), 1.45, 0), cream)
			heart(p.at(0, -52-10*float64(i%2), 1.15, 0), red)
		})
		p.fill(cream, "M-24,0 L0,8 24,0 4,46 -4,46")
		p.fill(skin, "M0,8 L24,0 4,46 0,46")
		p.mirror(func(p pen) { p.fill(gold, "M0,28 L16,20 16,36") })
		p.disc(brass, 0, 28, 3.5)
	}},
	"forester": {hex(0x8cc572), func(p pen) {
		land(p, green, 34)
		club(p.at(-4, -8, 3.4, 0), forest)
		p.fill(brown, "M-8,4 L0,4 Q0,30 8,38 L-18,38 Q-8,30 -8,4")
		axe := p.at(24, 24, 1, 20)
		axe.line(sand, 3.5, "M0,-14 L0,20")
		axe.fill(white, "M4,-14 L-6,-14 -13,-19 Q-17,-10 -13,-1 L-6,-6 4,-6")
	}},
	"jeweller": {navy, func(p pen) {
		p.line(brass, 8, "M16,16 L32,40")
		p.disc(sky.light(), -4, -10, 29)
		diamond(p.at(-4, -10, 2.1, 0), orange)
		p.fill(gold, "M-4,-33 Q-11,-20 -22,-10 L-4,-10")
		p.ring(gold, 5, -4, -10, 30)
		p.twinkles(white, 7, "28,-40 -28,36")
	}},
	"herald": {red, func(p pen) {
		horn := p.at(0, -14, 1, -20)
		horn.fill(navy, "M-22,0 L14,0 24,48 4,40 -8,52")
		horn.line(cream, 4, "M-9,22 L-1,12 10,20 M-7,33 L1,23 12,31")
		horn.fill(gold, "M-40,-2.5 L14,-3 Q30,-4 38,-16 L38,16 Q30,4 14,3 L-40,2.5")
		horn.oval(brass, 38, 0, 4, 16)
		horn.box(brass, -39, 0, 4, 10, 2)
	}},
	"reaper": {hex(0x6b4a7a), func(p pen) {
		p.at(-20, 52, 1, 0).fan(3, 16, func(p pen, _ int) {
			p.line(gold, 1.6, "M0,0 L0,-40")
			p.each("0,-22 0,-29 0,-36", func(p pen) { p.mirror(func(p pen) { leaf(p.at(0, 0, 0.45, 35), gold) }) })
		})
		p.line(timber, 5, "M28,-38 L14,48 M21,8 L33,12")
		p.fill(white, "M30,-42 C0,-52 -32,-38 -40,-8 C-20,-28 4,-32 28,-26")
		p.fill(silver, "M30,-42 C0,-52 -32,-38 -40,-8 C-26,-34 2,-42 29,-35")
	}},
	"forger": {teal, func(p pen) {
		pipCard(p.at(19, -18, 1.6, 8), heart, red)
		copied := p.at(-16, 16, 1.8, -8)
		pipCard(copied, heart, pink.light())
		heart(copied.within(rounded(5, 0, 10, 28, 0)).at(0, 0, 0.6, 0), red)
		quill(p.at(-14, 22, 0.95, 68), gold)
	}},
	"miser": {hex(0x4a5a3a), func(p pen) {
		moneyBag(p.at(0, -2, 1.7, 0), sand)
		p.each("-28,36 26,38", coin)
		p.ring(silver, 2.4, 17, -20, 5)
		p.box(slate, 17, -12, 15, 12, 2)
		p.disc(ink, 17, -12, 2)
	}},
	"appraiser": {hex(0x2a5a8a), func(p pen) {
		p.line(gold, 3.5, "M0,-38 L0,38 M-27,-24 L27,-32")
		p.fill(gold, "M-18,44 Q0,28 18,44")
		p.disc(cream, 0, -28, 4)
		p.each("-26,14 26,6", func(p pen) {
			p.line(cream, 1, "M-14,0 L0,-38 14,0")
			p.fill(gold, "M-16,0 L16,0 Q0,16 -16,0")
		})
		jesterCap(p.at(-26, 5, 1, 0), red, mint)
		coin(p.at(26, -3, 0.9, 0))
	}},
	"gambler": {forest, func(p pen) {
		chip(p.at(-24, 32, 1.3, 0), blue)
		die(p.at(-12, -17, 2, -18), cream, ink, 5)
		die(p.at(16, 19, 1.8, 20), red, white, 3)
		p.twinkles(gold, 8, "28,-30")
	}},
	"chronicler": {hex(0x8a3a2c), func(p pen) {
		book := p.at(0, 18, 1.05, 0)
		openBook(book, navy, cream)
		book.line(slate, 1.5, "M-27,-13 L-7,-12 M-27,-5 L-7,-4 M-27,3 L-7,4 M-27,11 L-13,11 M7,-12 L27,-13 M7,-4 L14,-4.4")
		quill(p.at(15, 14, 1.05, 12), sky)
	}},
	"stargazer": {navy, func(p pen) {
		p.line(timber, 3.5, "M-4,10 L-22,46 M-4,10 L14,46 M-4,10 L-4,46")
		tube := p.at(-4, 4, 1, -32)
		tube.box(brass, -26, 0, 18, 7, 1)
		tube.box(cream, -4, 0, 34, 13, 1)
		tube.box(gold, 21, 0, 22, 19, 2)
		tube.oval(sky, 32, 0, 3, 9)
		ringedPlanet(p.at(-20, -34, 0.4, 0), coral, cream)
		p.twinkles(white, 6, "30,-38 8,-42 32,18")
	}},
	"dealer": {hex(0x1d7a5a), func(p pen) {
		p.at(0, 26, 1, 0).fan(3, 28, func(p pen, _ int) { cardBack(p.at(0, -36, 1.6, 0), plum) })
		glove(p.at(0, 18, 1.1, 0), white)
		p.box(ink, 0, 48, 24, 18, 0)
		p.box(red, 0, 39, 26, 5, 1)
	}},
	"impresario": {ochre, func(p pen) {
		p.line(ink, 4, "M-34,44 L30,22")
		p.disc(white, 32, 21, 5)
		topHat(p.at(0, -16, 3, -6), ink, red)
		p.ring(cream, 2, 12, 17, 6)
		p.mirror(func(p pen) { p.fill(wine, "M0,26 Q8,22 14,28 Q22,30 25,23 Q26,40 0,33") })
		p.star(cream, -32, -36, 7)
	}},
}
