package main

// travel is the jokers that show a way of getting about, or a sight on the way.
var travel = map[string]poster{
	"airship": {hex(0xf0a060), func(p pen) {
		cloud(p.at(-22, 42, 0.8, 0), cream)
		cloud(p.at(28, -42, 0.5, 0), cream)
		p = p.at(0, -6, 1, -12)
		p.fill(wine, "M-20,0 L-36,-22 -43,-22 -38,0 -43,22 -36,22")
		p.line(ink, 1, "M-12,14 L-7,28 M18,14 L13,28 M3,16 L3,28")
		p.oval(cream, 2, 0, 39, 20)
		p.oval(red, 2, 0, 39, 13)
		p.oval(cream, 2, 0, 39, 5)
		p.fill(navy, "M-12,25 L20,25 Q18,35 10,35 L-8,35")
		p.dots(gold, 1.8, "-3,30 4,30 11,30")
	}},
	"ark": {hex(0x6aa8d8), func(p pen) {
		for i, c := range []colour{red, gold, green} {
			radius := 44 - 4*float64(i)
			p.stroke(c, 4.2, arc(0, -2, radius, radius, -100, 100))
		}
		p.each("20,0 30,5", func(p pen) {
			p.line(gold, 4.6, "M0,10 L1,-22 6,-20")
			p.line(brown, 1.4, "M0,-24 L-1,-28")
			p.dots(brown, 1.2, "0,-4 1,-10 0,-16")
		})
		p.box(cream, -8, 0, 34, 20, 0)
		p.fill(wine, "M-30,-8 L-20,-21 4,-21 14,-8")
		p.dots(navy, 2.8, "-17,0 -8,0 1,0")
		p.fill(brown, "M-42,4 Q0,16 42,4 Q38,40 0,40 Q-38,40 -42,4")
		p.line(timber, 2, "M-38,14 Q0,26 38,14 M-33,24 Q0,34 33,24")
		waves(p, navy, 34)
	}},
	"astrolabe": {hex(0x3a2a70), func(p pen) {
		p.ring(gold, 2.6, 0, -42, 6)
		p.fill(brass, "M-14,-26 Q0,-48 14,-26")
		p = p.at(0, 7, 1, 0)
		p.disc(gold, 0, 0, 37)
		p.around(24, func(p pen) { p.line(brown, 1, "M0,-31 L0,-35") })
		p.disc(teal.dark(), 0, 0, 29)
		p.line(brass, 1.2, "M-29,0 L29,0 M0,-29 L0,29 M-24,16 Q0,0 24,16")
		p.ring(gold, 3, 0, -8, 18)
		p.twinkles(white, 4, "-16,16 12,21 -7,-14")
		p.at(0, 0, 1, 50).fill(cream, "M0,-38 L4,0 0,38 -4,0")
		p.disc(red, 0, 0, 4)
	}},
	"biplane": {sky, func(p pen) {
		cloud(p.at(18, 38, 0.9, 0), white)
		cloud(p.at(-26, -40, 0.55, 0), white)
		p = p.at(0, -2, 1, -14)
		p.line(ink, 1.8, "M-32,-14 L-32,8 -18,-14 -18,8 M32,-14 L32,8 18,-14 18,8 M-6,8 L-13,23 M6,8 L13,23")
		p.fill(wine, "M-3,-12 L0,-30 3,-12")
		p.box(gold, 0, -15, 82, 7, 3.5)
		p.box(gold, 0, 9, 74, 7, 3.5)
		p.mirror(func(p pen) {
			p.box(ink, 14, 24, 6, 13, 3)
			p.box(red, 33, -15, 6, 7, 0)
		})
		p.disc(red, 0, 0, 14)
		p.disc(wine, 0, 0, 9)
		p.at(0, 0, 1, 40).around(2, func(p pen) { p.oval(cream, 0, -12, 3.4, 12) })
		p.disc(ink, 0, 0, 3.4)
	}},
	"clown_car": {violet, func(p pen) {
		for i, c := range []colour{red, gold, sky} {
			x, y := float64(i)*17-26, -34-7*float64(i%2)
			p.stroke(cream, 0.8, shape{{{x, y}, {-16, 0}}})
			p.oval(c, x, y, 8, 9.5)
		}
		p.fill(gold, "M-28,12 C-26,-28 26,-28 26,12")
		p.fill(sky, "M-21,8 C-19,-19 19,-19 19,8")
		p.dots(orange, 5, "-9,-2 9,-2")
		p.disc(white, 0, 1, 8.5)
		p.dots(ink, 1.1, "-3.4,-2 3.4,-2")
		p.disc(red, 0, 2, 3)
		p.box(gold, 0, 20, 76, 24, 11)
		p.dots(red, 3.4, "-30,16 -12,16 0,24 12,15 29,17")
		p.dots(ink, 11, "-20,33 20,33")
		p.dots(mint, 5, "-20,33 20,33")
	}},
	"compass": {hex(0x1e6a70), func(p pen) {
		p.line(sand, 2, "M-46,44 L-38,40 M-32,42 L-26,46 M28,-44 L38,-34 M38,-44 L28,-34")
		p.disc(slate, 0, 0, 39)
		p.disc(silver, 0, 0, 36)
		p.disc(cream, 0, 0, 31)
		p.at(0, 0, 1, 45).paint(sand, star(0, 0, 24, 7, 4))
		p.paint(navy, star(0, 0, 30, 7, 4))
		needle := p.at(0, 0, 1, 28)
		needle.fill(red, "M-6,0 L0,-30 6,0")
		needle.fill(sky, "M-6,0 L0,30 6,0")
		p.disc(gold, 0, 0, 3.6)
	}},
	"launch_pad": {navy, func(p pen) {
		p.line(orange, 1.8, "M-36,44 L-36,-34 -24,-34 -24,44 M-36,-34 L-24,-20 -36,-6 -24,8 -36,22 -24,36 M-24,-20 L0,-20 M-24,0 L0,0")
		p = p.at(8, 0, 1, 0)
		flame(p.at(0, 26, 1.5, 180), orange, gold)
		p.mirror(func(p pen) { p.fill(red, "M8,-4 Q24,6 21,24 L7,14") })
		hull := path("M0,-48 C18,-30 14,0 9,16 L-9,16 C-14,0 -18,-30 0,-48")
		p.paint(cream, hull)
		p.within(hull).box(red, 0, -42, 30, 22, 0)
		p.disc(slate, 0, -15, 7)
		p.disc(sky, 0, -15, 4.8)
		p.dots(white, 11, "-44,52 -28,47 -14,50 15,49 29,44")
		p.twinkles(white, 4, "26,-40 29,-14")
	}},
	"lifebuoy": {hex(0x1f86b8), func(p pen) {
		p = p.at(0, -5, 1, 0)
		p.at(0, 0, 1, 45).stroke(sand, 2.2, rounded(0, 0, 70, 70, 25))
		p.ring(white, 17, 0, 0, 25)
		p.within(circle(0, 0, 25).outline(17.4)).at(0, 0, 1, 45).around(4, func(p pen) { p.fill(red, "M0,0 L-14,-40 14,-40") })
		p.ring(ink.alpha(0.12), 4, 0, 0, 18.5)
		waves(p, navy, 36)
	}},
	"roller_skate": {hex(0xe8589a), func(p pen) {
		p = p.at(2, 0, 1, -8)
		p.line(gold, 2.6, "M-44,-18 L-34,-18 M-46,-6 L-35,-6 M-44,6 L-36,6")
		p.fill(white, "M-26,-38 L0,-36 Q-2,-10 14,-6 Q34,-2 33,16 L-27,16 Q-32,0 -26,-12")
		p.line(lagoon, 3.6, "M-25,-33 L-2,-31 M-26,4 Q-14,4 -8,14")
		p.line(red, 2, "M-8,-24 L1,-24 M-7,-17 L3,-18 M-4,-9 L6,-12 M3,-3 L11,-8")
		p.box(navy, 3, 19, 62, 6, 2)
		p.dots(gold, 10, "-16,31 20,31")
		p.dots(orange, 4.4, "-16,31 20,31")
	}},
	"unicycle": {hex(0xf0c048), func(p pen) {
		p = p.at(0, 0, 1, 10)
		p.at(0, 20, 1, 0).around(14, func(p pen) { p.line(white, 1.2, "M0,0 L0,-24") })
		p.ring(ink, 6, 0, 20, 25)
		p.line(red, 5, "M0,20 L0,-34")
		p.line(navy, 3, "M-10,12 L10,28 M-16,12 L-7,12 M7,28 L16,28")
		p.disc(silver, 0, 20, 4)
		p.fill(navy, "M-18,-45 Q0,-38 18,-43 Q20,-33 0,-32 Q-20,-32 -18,-45")
	}},
	"postcards": {hex(0xc8583c), func(p pen) {
		written := p.at(4, -22, 1, 10)
		written.box(cream, 0, 0, 64, 42, 2)
		written.box(blue, 22, -10, 12, 14, 0)
		written.ring(ink, 0.8, 13, -7, 6)
		written.line(slate, 1.4, "M-26,-13 L-4,-13 M-26,-7 L-8,-7 M-26,-1 L-4,-1")
		view := p.at(-3, 19, 1, -9)
		view.box(white, 0, 0, 70, 48, 2)
		view = view.within(rounded(0, 0, 63, 41, 0))
		view.box(sky, 0, 0, 70, 50, 0)
		view.disc(gold, 17, -5, 9)
		view.box(blue, 0, 13, 70, 20, 0)
		view.oval(sand, -14, 20, 26, 10)
		view.line(brown, 2.6, "M-16,13 Q-16,0 -11,-8")
		view.at(-11, -8, 1, 10).fan(5, 55, func(p pen, _ int) { leaf(p.at(0, 0, 0.65, 0), forest) })
	}},
	"shooting_star": {hex(0x1c1c50), func(p pen) {
		p.fill(violet, "M-24,2 Q0,-40 46,-54 Q22,-20 6,28")
		p.fill(pink, "M-18,6 Q4,-32 46,-54 Q14,-20 -2,22")
		p.fill(cream, "M-14,8 Q8,-28 46,-54 Q10,-22 -6,16")
		p.glow(gold, -12, 18, 34)
		p.at(-12, 18, 1, -14).star(gold, 0, 0, 26)
		p.at(-12, 18, 1, -14).star(cream, 0, 0, 13)
		p.twinkles(white, 5, "-28,-36 32,8 26,38 -8,-44")
	}},
	"weathervane": {hex(0xf2a878), func(p pen) {
		p.fill(wine, "M-40,56 L0,34 40,56")
		p.line(ink, 2.6, "M0,36 L0,-8 M-30,8 L30,8 M-16,24 L16,24")
		p.fill(ink, "M42,8 L28,1 28,15 M-24,8 L-32,1 -41,1 -34,8 -41,15 -32,15")
		p.dots(cream, 3.6, "-18,24 18,24 0,16")
		p.line(teal, 4.4, "M-8,-16 C-12,-44 -32,-42 -33,-26 M-8,-14 C-16,-34 -28,-28 -27,-15")
		p.dots(red, 3.4, "10,-43 15,-45 19,-42 20,-29")
		p.fill(ink, "M-14,-24 Q0,-16 7,-28 Q8,-42 16,-41 Q22,-38 19,-28 C26,2 -16,4 -14,-24")
		p.fill(cream, "M20,-38 L27,-35 20,-32")
		p.disc(cream, 15, -36, 1.3)
	}},
	"windmill": {hex(0x5cb8d8), func(p pen) {
		land(p, green, 38)
		p.fill(wine, "M-10,-10 L10,-10 19,44 -19,44")
		p.paint(ink, arc(0, -10, 12, 13, -90, 90))
		p.box(gold, 0, 37, 9, 14, 2)
		p.at(0, -11, 1, 38).around(4, func(p pen) {
			p.box(cream, 6, -26, 12, 32, 0)
			p.line(timber, 0.9, "M6,-42 L6,-10 M0,-34 L12,-34 M0,-26 L12,-26 M0,-18 L12,-18")
			p.line(brown, 2.4, "M0,0 L0,-43")
		})
		p.disc(gold, 0, -11, 3.6)
		p.dots(red, 2.6, "-36,44 -28,48 29,46 37,43")
	}},
	"cairn": {hex(0xd87a6a), func(p pen) {
		p.disc(gold, 22, -22, 16)
		p.fill(plum, "M-46,24 L-30,2 -10,24 28,6 46,24 46,56 -46,56")
		for i, c := range []colour{slate, silver, sand, steel.light(), cream} {
			stone := p.at(float64(i%2)*4-4, []float64{38, 17, -1, -17, -30}[i], 1-0.16*float64(i), float64(i%2*10-4))
			stone.box(c.dark(), 0, 0, 60, 24, 12)
			stone.box(c, -1, -2, 57, 20, 10)
		}
	}},
	"haystack": {hex(0x4f8fd0), func(p pen) {
		land(p, green, 36)
		p.line(timber, 3, "M22,10 L32,-24")
		p.line(silver, 2, "M29,-42 L26,-28 Q32,-21 39,-25 L42,-38 M32,-24 L36,-41")
		p.fill(gold, "M-38,40 C-38,-2 -18,-26 -4,-28 C14,-26 32,-2 34,40 L22,37 12,43 0,38 -12,43 -24,38")
		p.line(brass, 1.6, "M-10,-16 L-15,-4 M2,-18 L5,-6 M-24,6 L-28,20 M-12,10 L-14,28 M18,10 L22,28 M4,20 L5,33 M-24,26 L-25,33")
		p.line(gold, 1.6, "M-4,-27 L-10,-36 M-4,-27 L-3,-38 M-4,-27 L4,-35")
		p.line(white, 2.2, "M-4,10 L10,-4")
		p.twinkle(white, 11, -5, 8)
	}},
}
