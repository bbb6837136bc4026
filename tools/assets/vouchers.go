package main

import "slices"

// A pair of vouchers shares a colour and a motif. The second, which needs the first, is the grander.
type pair struct {
	ground        colour
	first, second string
	figure        func(p pen, grand bool)
}

// engraved is the pattern of a banknote.
func engraved(p pen, ground colour) {
	p.box(ground, 0, 0, posterW, posterH, 0)
	p.around(9, func(p pen) { p.stroke(white.alpha(0.13), 1, arc(0, 0, 24, 62, 0, 360)) })
}

func gilded(p pen, ground colour) {
	p.box(ground.mix(ink, 0.5), 0, 0, posterW, posterH, 0)
	p.around(18, func(p pen) { p.fill(ground, "M0,0 L-7,-80 7,-80") })
	p.stroke(gold, 2, chamfered(0, 80, 98, 7))
	p.twinkles(gold, 7, "-35,-44 35,-44 -35,44 35,44")
}

func (g gallery) addVouchers() {
	for _, v := range slices.Concat(shopVouchers, runVouchers) {
		g.addPosters("vouchers", engraved, map[string]poster{v.first: {v.ground, func(p pen) { v.figure(p, false) }}})
		g.addPosters("vouchers", gilded, map[string]poster{v.second: {v.ground, func(p pen) { v.figure(p, true) }}})
	}
}

func shelf(p pen, goods ...colour) {
	for i, c := range goods {
		jar := p.at(float64(i)*20-20, 0, 1, 0)
		jar.box(c, 0, -10, 15, 18, 4)
		jar.box(cream, 0, -20, 10, 4, 1)
		jar.box(cream, 0, -9, 9, 6, 1)
	}
	p.box(sand, 0, 1, 68, 5, 1)
}

func priceLabel(p pen, c, marks colour) {
	p.fill(c, "M0,-30 L17,-14 17,28 -17,28 -17,-14")
	p.disc(marks, 0, -18, 3)
	p.line(marks, 3, "M-8,19 L8,-4")
	p.each("-7,-1 7,16", func(p pen) { p.ring(marks, 2.4, 0, 0, 3.6) })
}

func tent(p pen, c colour) {
	p.box(c, 0, 14, 48, 36, 0)
	p.fill(ink, "M-15,32 Q-4,16 0,-4 Q4,16 15,32")
	p.fill(cream, "M-30,-2 Q-8,-12 0,-30 Q8,-12 30,-2")
	p.fill(c, "M-18,-2 L0,-30 -6,-2 M18,-2 L0,-30 6,-2")
	p.fill(gold, "M-1,-28 L-1,-42 13,-37 1,-33")
	p.disc(sky, 0, 24, 6)
}

func constellation(p pen, c colour) {
	const stars = "-20,12 -10,-6 2,0 10,-14 20,-4 12,12"
	p.line(c.alpha(0.7), 1, "M"+stars+" 2,0")
	p.twinkles(c, 4.6, stars)
}

var shopVouchers = []pair{
	{hex(0x2f7a68), "extra_shelf", "back_room", func(p pen, grand bool) {
		if !grand {
			p.mirror(func(p pen) { p.line(ink, 3, "M26,14 L26,30 14,14") })
			shelf(p.at(0, 10, 1.15, 0), red, gold, sky)
			return
		}
		p.fill(gold, "M-31,44 L-31,-20 C-31,-52 31,-52 31,-20 L31,44")
		p.fill(ink, "M-27,44 L-27,-20 C-27,-47 27,-47 27,-20 L27,44")
		shelf(p.at(0, -10, 0.8, 0), violet, mint, orange)
		shelf(p.at(0, 15, 0.8, 0), red, gold, sky)
		shelf(p.at(0, 40, 0.8, 0), green, pink, blue)
	}},
	{hex(0xc8503c), "staff_rate", "trade_account", func(p pen, grand bool) {
		if !grand {
			priceLabel(p.at(0, 4, 1.25, 16), cream, red)
			p.line(gold, 2, "M6,-18 C-10,-30 10,-52 24,-40")
			return
		}
		p.at(0, -34, 1, 0).fan(2, 44, func(p pen, _ int) { priceLabel(p.at(0, 34, 0.95, 0), cream, coral) })
		priceLabel(p.at(0, 8, 1.15, 0), gold, wine)
		p.ring(silver, 2.6, 0, -24, 11)
	}},
	{hex(0x3a78b8), "polish", "high_gloss", func(p pen, grand bool) {
		leather, glints := timber, "26,-6"
		if grand {
			leather, glints = red, "26,-8 8,-28 -26,-30"
			p.box(gold, 0, 33, 66, 9, 2)
		}
		p.fill(leather, "M-30,-18 L-8,-18 Q-4,0 16,4 Q34,6 33,22 L-31,22")
		p.fill(cream, "M-32,20 L34,20 33,25 -4,25 -14,23 -14,29 -32,29")
		p.line(white, 2.2, "M14,9 Q26,9 27,15 M-11,-9 L-5,-11 M-7,-3 L-1,-6 M-1,2 L3,-2")
		p.twinkles(white, 10, glints)
	}},
	{hex(0xb8802c), "rummage", "ransack", func(p pen, grand bool) {
		if !grand {
			cardBack(p.at(-10, -10, 1.1, -20), navy)
			jesterCap(p.at(14, -16, 1.2, 20), red, mint)
			p.fill(sand, "M-26,0 L-38,-12 -22,-8 M26,0 L38,-12 22,-8")
			p.box(sand, 0, 17, 54, 38, 1)
			turning(p.at(0, 17, 1.1, 0), brown)
			return
		}
		p.fill(wine, "M-28,10 L-24,-14 24,-14 28,10")
		cardBack(p.at(-20, -26, 0.9, -30), blue)
		jesterCap(p.at(4, -30, 1.2, 12), red, mint)
		gem(p.at(26, -18, 0.8, 25), sky)
		p.each("-16,4 0,0 16,4", coin)
		p.box(timber, 0, 24, 58, 32, 2)
		p.stroke(gold, 3, rounded(0, 24, 58, 32, 2))
		turning(p.at(0, 24, 0.95, 0), gold)
	}},
	{hex(0x7444b4), "fortune_booth", "fortune_fair", func(p pen, grand bool) {
		if !grand {
			tent(p.at(0, 4, 1.15, 0), rose)
			return
		}
		wheel(p.at(0, -14, 2.7, 0), gold, cream)
		p.at(0, -14, 1, 0).around(8, func(p pen) { p.disc(pink, 0, -25, 4.5) })
		p.mirror(func(p pen) { tent(p.at(23, 24, 0.52, 0), teal) })
		tent(p.at(0, 22, 0.72, 0), rose)
	}},
	{hex(0x3450a0), "star_chart", "star_atlas", func(p pen, grand bool) {
		if !grand {
			p = p.at(0, 0, 1, -8)
			p.box(cream, 0, 0, 62, 62, 0)
			p.box(ink, 0, 0, 55, 52, 0)
			p.around(2, func(p pen) { p.box(sand, 0, 32, 72, 8, 4) })
			constellation(p, gold)
			return
		}
		openBook(p.at(0, 18, 1, 0), gold, navy)
		p.each("-17,17 17,17", func(p pen) { constellation(p.at(0, 0, 0.62, 0), cream) })
		ringedPlanet(p.at(0, -26, 0.6, 0), orange, cream)
	}},
	{hex(0xb04468), "card_counter", "card_boutique", func(p pen, grand bool) {
		p.at(0, 44, 1, 0).fan(3, 24, func(p pen, i int) { suitCard(p.at(0, -44, 1.15, 0), i+2) })
		p.box(timber, 0, 30, 62, 26, 0)
		p.box(sand, 0, 17, 70, 6, 2)
		coin(p.at(0, 32, 0.8, 0))
		if grand {
			p.mirror(func(p pen) { p.line(gold, 3, "M32,-26 L32,14") })
			p.box(teal, 0, -32, 70, 14, 0)
			p.at(0, -26, 1, 0).row(4, 20, func(p pen) { p.fill(cream, "M-5,-13 L5,-13 5,2 Q0,9 -5,2") })
			p.mirror(func(p pen) { gem(p.at(20, 32, 0.6, 0), sky) })
		}
	}},
	{hex(0x8a3a80), "velvet_pouch", "candlelit_table", func(p pen, grand bool) {
		if grand {
			p.mirror(func(p pen) {
				p.glow(gold, 27, -18, 14)
				p.box(cream, 27, 6, 7, 32, 1)
				flame(p.at(27, -18, 0.7, 0), orange, cream)
			})
			p.fill(teal, "M-35,20 L35,20 35,38 Q0,52 -35,38")
			p.line(gold, 2.4, "M-35,38 Q0,52 35,38")
			p = p.at(0, 0, 0.68, 0)
		}
		cardBack(p.at(4, -26, 1.1, 14), navy)
		p.fill(red, "M-12,-10 L-20,-22 Q0,-16 20,-22 L12,-10 C40,10 34,38 0,38 C-34,38 -40,10 -12,-10")
		p.line(gold, 3, "M-13,-10 L13,-10 Q24,-8 24,4")
		crescent(p.at(0, 16, 1.1, 0), gold)
	}},
}
