package main

// desk is the jokers that show paper, or what marks it.
var desk = map[string]poster{
	"autograph": {hex(0xc03060), func(p pen) {
		p = p.at(-2, 0, 1, -7)
		p.box(white, 0, 0, 60, 82, 2)
		p.box(navy, 0, -11, 52, 52, 0)
		p.fill(gold, "M-20,15 Q0,-10 20,15")
		p.oval(orange, 0, -15, 15, 16)
		face(p.at(0, -13, 1.05, 0))
		p.mirror(func(p pen) { p.star(ink, 5.5, -14, 6.5) })
		p.line(blue, 1.8, "M-24,34 C-10,10 -24,14 -18,34 C-12,20 -10,38 -5,26 C-2,38 2,22 5,30 Q10,34 16,24 M-20,37 L18,33")
		p.line(ink, 6, "M24,18 L42,-10")
		p.fill(gold, "M17,28 L21,16 27,20")
	}},
	"bank_book": {hex(0x88b8a0), func(p pen) {
		p = p.at(0, 4, 1, 6)
		p.at(6, -34, 1, 10).box(green, 0, 0, 30, 24, 1)
		p.at(7, -38, 1, 10).ring(cream, 1.4, 0, 0, 5)
		p.box(cream, 3, 3, 56, 72, 3)
		p.box(navy, 0, 0, 56, 72, 3)
		p.box(ink, -25, 0, 7, 72, 2)
		p.fill(gold, "M-16,-13 L3,-26 22,-13")
		p.at(3, -2, 1, 0).row(4, 9, func(p pen) { p.box(gold, 0, 0, 4.4, 18, 0) })
		p.box(gold, 3, 10, 38, 3.4, 0)
		dollar(p.at(3, 24, 1.05, 0), cream)
	}},
	"bookends": {hex(0x2c6468), func(p pen) {
		for i, c := range []colour{red, cream, blue, orange} {
			book, h := p.at(float64(i)*10-15, 30, 1, 0), []float64{56, 66, 50, 60}[i]
			book.box(c, 0, -h/2, 9.4, h, 1)
			book.box(c.dark().dark(), 0, 9-h, 9.4, 3, 0)
			book.box(c.dark().dark(), 0, -8, 9.4, 3, 0)
		}
		p.mirror(func(p pen) {
			p.oval(gold, 32, 13, 8.5, 12)
			p.fill(gold, "M24,-11 L32,-6 40,-11 40,4 24,4")
			p.dots(white, 3.6, "28.4,-1 35.6,-1")
			p.dots(ink, 1.6, "28.4,-1 35.6,-1")
			p.fill(brown, "M30,3 L34,3 32,7")
			p.line(brass, 4, "M22,-14 L22,27 41,27")
		})
		p.box(timber, 0, 34, 92, 8, 0)
	}},
	"gavel": {hex(0x3a70a8), func(p pen) {
		p.box(brown, -12, 40, 52, 8, 3)
		p.box(timber, -12, 33, 40, 8, 3)
		p.line(gold, 2.4, "M-36,24 L-42,18 M10,24 L18,19 M-38,10 L-41,5")
		p = p.at(-13, -4, 1, -24)
		p.line(sand, 7, "M0,0 L52,0")
		p.box(timber, 0, 0, 22, 42, 3)
		p.around(2, func(p pen) { p.box(brown, 0, 21, 28, 10, 4) })
		p.box(gold, 0, 0, 24, 11, 1)
	}},
	"inkwell": {hex(0xe0c898), func(p pen) {
		quill(p.at(-2, 8, 1.05, 26), red)
		p.dots(navy, 6, "26,42 33,39 18,45")
		p.dots(navy, 2, "38,29 -36,44")
		p.fill(sky.light(), "M-14,2 L8,2 8,10 22,18 22,42 -28,42 -28,18 -14,10")
		p.box(navy, -3, 30, 43, 18, 2)
		p.box(brass, -3, 3, 28, 7, 2)
		spade(p.at(-3, 30, 0.6, 0), cream)
	}},
	"letter_opener": {hex(0x30784a), func(p pen) {
		letter := p.at(0, 18, 1, 5)
		letter.box(white, 0, -16, 54, 30, 1)
		letter.box(sand, 0, 2, 68, 44, 2)
		letter.line(timber, 1.4, "M-33,-19 L0,6 33,-19 M-33,23 L-9,0 M33,23 L9,0")
		letter.disc(blue, 0, 6, 6)
		p = p.at(6, -20, 1, -26)
		p.fill(silver, "M-46,0 Q-20,-8 12,-5 L12,5 Q-20,8 -46,0")
		p.line(slate, 1, "M-36,0 L12,0")
		p.line(wine, 8, "M16,0 L34,0")
		p.line(gold, 4, "M13,-9 L13,9 M37,-2 L37,2")
	}},
	"love_letter": {hex(0xe86a88), func(p pen) {
		heart(p.at(26, -36, 0.9, 18), cream)
		heart(p.at(-28, -38, 0.6, -18), wine)
		p = p.at(0, 16, 1, -8)
		p.fill(pink.light(), "M-34,-16 L0,-44 34,-16 34,26 -34,26")
		p.box(white, 0, -12, 52, 48, 2)
		heart(p.at(0, -18, 1.35, 0), red)
		p.fill(cream, "M-34,-16 L0,8 34,-16 34,26 -34,26")
		p.line(coral, 1.4, "M-33,25 L0,4 33,25")
	}},
	"pencil_stub": {hex(0x4878c0), func(p pen) {
		p.line(cream, 2, "M-20,32 C-40,44 -10,50 0,42 C8,34 10,52 34,42")
		p = p.at(3, -6, 1.15, 32)
		p.box(pink, 0, -25, 24, 18, 6)
		p.box(silver, 0, -15, 25, 11, 1)
		p.line(slate, 1, "M-12,-17 L12,-17 M-12,-13 L12,-13")
		p.fill(skin, "M-12,10 L12,10 0,38")
		p.fill(gold, "M-12,-10 L12,-10 12,11 8,15 4,11 0,15 -4,11 -8,15 -12,11")
		p.line(brass, 1.2, "M-4,-9 L-4,11 M4,-9 L4,11")
		p.fill(ink, "M-4.4,28 L4.4,28 0,38")
	}},
	"printing_press": {hex(0xc8a050), func(p pen) {
		p.line(silver, 7, "M0,-44 L0,-4")
		p.line(steel, 1.4, "M-3,-20 L3,-23 M-3,-15 L3,-18 M-3,-10 L3,-13")
		p.line(ink, 3, "M-24,-45 L24,-41")
		p.dots(red, 4, "-24,-45 24,-41")
		p.mirror(func(p pen) { p.box(brown, 27, 6, 9, 80, 2) })
		p.box(brown, 0, -30, 70, 10, 2)
		p.box(ink, 0, -1, 40, 9, 2)
		p.box(brown, 0, 18, 70, 9, 2)
		p.fill(white, "M-16,10 L16,10 21,46 -21,46")
		p.line(ink, 3.4, "M-11,17 L11,17")
		p.line(slate, 1.6, "M2,25 L13,25 M2,31 L14,31 M-15,39 L15,39")
		p.box(red, -8, 28, 12, 11, 0)
	}},
	"scrapbook": {hex(0x7858b0), func(p pen) {
		p = p.at(0, 0, 1, -5)
		p.box(red, 1, 2, 72, 86, 4)
		p.box(sand, 1, 0, 66, 80, 2)
		p.at(-32, 0, 1, 90).row(7, 11, func(p pen) { p.line(ink, 2.4, "M0,-4 L0,5") })
		photo := p.at(-6, -17, 1, -9)
		photo.box(white, 0, 0, 32, 30, 0)
		photo.box(sky, 0, -2, 26, 20, 0)
		photo.fill(forest, "M-13,8 L-4,-6 2,2 6,-2 13,8")
		photo.box(pink, 0, -15, 14, 5, 0)
		suitCard(p.at(18, 17, 0.95, 14), 0)
		ticket(p.at(-10, 25, 1.15, -18), teal)
		blossom(p.at(22, -24, 0.85, 0), orange, cream)
	}},
	"shredder": {hex(0xd06838), func(p pen) {
		pipCard(p.at(0, -24, 1.8, 0), spade, navy)
		for i, end := range []float64{40, 47, 36, 46, 41} {
			strip := p.at(float64(i)*8-16, 8, 1, float64(2-i)*6)
			strip.stroke(cream, 4.6, shape{{{0, 0}, {-1, 12}, {2, 24}, {0, end - 8}}})
		}
		p.box(steel, 0, 2, 72, 24, 5)
		p.box(ink, 0, -8, 48, 4, 2)
		p.at(0, 13, 1, 0).row(6, 8, func(p pen) { p.fill(silver, "M-4,0 L0,-6 4,0") })
		p.disc(lime, 28, 0, 2.6)
	}},
	"tally_stick": {hex(0x40603a), func(p pen) {
		p = p.at(0, 2, 1, -54)
		p.line(red, 2, "M44,0 C64,-4 52,-30 38,-26")
		p.box(timber, 0, 2, 102, 26, 6)
		p.box(sand, 0, -1, 102, 22, 6)
		p.disc(brown, 44, 0, 3)
		p.each("-30,-1 0,-1", func(p pen) {
			p.line(brown, 2.2, "M-8,-7 L-8,7 M-2.7,-7 L-2.7,7 M2.7,-7 L2.7,7 M8,-7 L8,7 M-11,5 L11,-5")
		})
		p.line(brown, 2.2, "M22,-8 L22,6 M27,-8 L27,6")
		p.each("-8,28 8,34 -20,36", func(p pen) { p.fill(sand, "M-4,2 L0,-4 4,2") })
	}},
	"tracing_paper": {hex(0x386890), func(p pen) {
		pipCard(p.at(-10, -10, 2.3, -8), club, teal)
		sheet := p.at(8, 10, 1, 4)
		sheet.fill(sky.light().alpha(0.72), "M-27,-34 L27,-34 27,22 15,34 -27,34")
		sheet.fill(white, "M27,22 L15,22 15,34")
		sheet.line(ink, 1.6, "M-6,-3 C-16,-22 16,-22 6,-3 C22,-6 18,16 2,7 L6,18 -6,18 -2,7 Q-8,12 -13,7")
		sheet.line(red, 5, "M-20,15 L-38,36")
		sheet.fill(skin, "M-13,7 L-22,13 -18,17")
	}},
	"wanted_poster": {brown, func(p pen) {
		p = p.at(0, 0, 1, 4)
		p.fill(sand, "M-33,-45 L33,-45 33,-10 29,-6 33,-2 33,36 24,45 -33,45 -33,20 -29,16 -33,13")
		p.line(wine, 1.9, "M-28,-37 L-26,-28 -23.5,-34 -21,-28 -19,-37 M-17,-28 L-13.5,-37 -10,-28 M-16,-31 L-11,-31 M-7,-28 L-7,-37 -1,-28 -1,-37")
		p.line(wine, 1.9, "M2,-37 L9,-37 M5.5,-37 L5.5,-28 M17,-37 L12,-37 12,-28 17,-28 M12,-32.5 L16,-32.5 M21,-37 L21,-28 C30,-28 30,-37 21,-37")
		p.disc(cream, 0, 3, 13)
		p.fill(brown, "M-26,-10 Q-14,-6 -11,-12 L-9,-22 0,-19 9,-22 11,-12 Q14,-6 26,-10 Q0,6 -26,-10")
		p.fill(red, "M-14,6 L14,6 0,25")
		p.dots(ink, 1.7, "-5,2 5,2")
		p.row(3, 12, func(p pen) { dollar(p.at(0, 34, 0.95, 0), ink) })
	}},
	"watercolours": {hex(0x7ab8c8), func(p pen) {
		p.fill(cream, "M0,-36 C44,-38 48,10 28,16 C12,18 22,40 0,40 C-50,40 -52,-34 0,-36")
		for i, c := range []colour{blue, green, gold, orange, red, violet} {
			x, y := polar(25, float64(i)*42+215)
			p.disc(c.alpha(0.4), x, y+3, 9.5)
			p.disc(c, x-1, y+2, 6.6)
		}
		p.line(wine, 4, "M38,46 L10,12")
		p.line(slate, 4.6, "M12,14 L7,8")
		drop(p.at(2, 2, 0.8, -40), navy)
	}},
}
